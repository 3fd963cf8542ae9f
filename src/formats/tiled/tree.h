/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Both of Tiled's formats are handled as one tree, which has the shape of a .tmj file. In a tree
 * that is read, a number may be a string, and a layer's "data" is always a string: base64 if its
 * "encoding" says so, and else numbers between commas. */

#pragma once

#include "base/json.h"

/* A member of any plain type, as text, or NULL. */
char *karst_tiled_get_text (const KarstJson *owner, const char *name);
/* Tiled's positions need not be whole. */
double karst_tiled_get_number (const KarstJson *owner, const char *name, double absent);

/* One of @owner's custom properties, as text, or NULL. */
char *karst_tiled_get_property (const KarstJson *owner, const char *name);
int karst_tiled_get_int (const KarstJson *owner, const char *name, int min, int max, int absent);
bool karst_tiled_get_bool (const KarstJson *owner, const char *name, bool absent);

void karst_tiled_add_int (JsonObject *owner, const char *name, int value);
void karst_tiled_add_bool (JsonObject *owner, const char *name, bool value);
void karst_tiled_add_text (JsonObject *owner, const char *name, const char *text);

/* Adds an object to the end of @owner's array of this name, which it makes if need be. */
JsonObject *karst_tiled_add_item (JsonObject *owner, const char *array);
JsonObject *karst_tiled_add_layer (JsonObject *map, const char *type, const char *name);
