/* SPDX-License-Identifier: GPL-2.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

#include "formats/export.h"

/* Gives the map's tree, and adds the tileset's picture to @export. */
JsonNode *karst_tiled_write (KarstExport *export, GError **error);
