/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The files that a Tiled file names: tilesets, templates and pictures. */

#pragma once

#include <json-glib/json-glib.h>

#include "formats/import.h"

/* @name is relative to @folder. If that is NULL, nothing is opened. */
GBytes *karst_tiled_read_companion (KarstImport *import, const char *folder, const char *name,
                                    GError **error);

/* The same for a file of Tiled's own, in either format. Sets @own_folder to the one that it is in.
 */
JsonNode *karst_tiled_parse_companion (KarstImport *import, const char *folder, const char *name,
                                       char **own_folder, GError **error);
