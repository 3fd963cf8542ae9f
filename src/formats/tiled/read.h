/* SPDX-License-Identifier: GPL-2.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

#include "formats/import.h"

#define KARST_TILED_PARTS (KARST_PARTS (LEVEL) | KARST_PARTS (MAP) | KARST_PARTS (TILES))

/* Imports the tree of a map or a tileset. */
gboolean karst_tiled_read (KarstImport *import, JsonNode *tree, GError **error);
