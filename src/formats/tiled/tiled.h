/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Tiled's maps. Both of its formats are handled as one tree, which has the shape of a .tmj file.
 * In a tree that is read, a number may be a string, and a layer's "data" is always a string: base64
 * if its "encoding" says so, and else numbers between commas. */

#pragma once

#include "base/json.h"
#include "formats/export.h"
#include "formats/import.h"

#define KARST_TILED_PARTS (KARST_PARTS (LEVEL) | KARST_PARTS (MAP) | KARST_PARTS (TILES))

/* Each reads a map or a tileset. */
JsonNode *karst_tmx_parse (GBytes *contents, GError **error);
JsonNode *karst_tmj_parse (GBytes *contents, GError **error);

gboolean karst_tiled_import (KarstImport *import, JsonNode *map, GError **error);

/* Also adds the tileset's picture to @export. */
JsonNode *karst_tiled_export (KarstExport *export, GError **error);

/* A level's settings and objects, which travel as properties and an object layer. */
void karst_tiled_export_objects (JsonObject *map, JsonArray *layers, const KarstLevel *level);
void karst_tiled_import_settings (KarstImport *import, const KarstJson *map);

/* False if @object is nothing that Karst knows. */
bool karst_tiled_import_object (KarstImport *import, const KarstJson *object);

/* The value of one of @owner's custom properties, as text, or NULL. */
char *karst_tiled_get_property (const KarstJson *owner, const char *name);
void karst_tiled_add_property (JsonObject *owner, const char *name, const char *type,
                               JsonNode *value);
