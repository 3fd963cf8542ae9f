/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The kinds of value that all the parts of a project file are made of. */

#pragma once

#include "base/json-write.h"
#include "base/json.h"
#include "model/attribute.h"
#include "model/bitmap.h"

uint8_t karst_read_byte (const KarstJson *object, const char *name, int min, int max);
/* Interned. */
const char *karst_read_name (const KarstJson *object, const char *name);
void karst_read_bytes (const KarstJson *object, const char *name, uint8_t *bytes, size_t count);

typedef void (*KarstReadFunc) (const KarstJson *json, void *record);

/* Reads the list @name into an array of records, and gives their number. */
uint8_t karst_read_list (const KarstJson *object, const char *name, int min, int max, void *records,
                         size_t size, KarstReadFunc read);
#define KARST_READ_LIST(object, name, min, records, read)                                          \
  karst_read_list (object, name, min, G_N_ELEMENTS (records), records, sizeof *(records), read)

/* Rows and tiles count from 0, as in the editor, so their places are named and not numbered. The
 * name must outlive the position. */
typedef char KarstPlaceName[64];

KarstJson karst_read_row (const KarstJson *rows, int row, KarstPlaceName label);
KarstJson karst_read_bank_item (const KarstJson *bank, int number, KarstPlaceName label);

/* A list of rows of @width bytes, which lie @stride apart in memory. Reading gives their number. */
int karst_read_rows (const KarstJson *rows, int min, int max, void *bytes, size_t width,
                     size_t stride);
void karst_write_rows (JsonBuilder *json, const char *name, const void *bytes, int rows,
                       size_t width, size_t stride);

void karst_read_bitmap (const KarstJson *json, KarstBitmap *bitmap, int width, int height);
void karst_write_bitmap (JsonBuilder *json, const KarstBitmap *bitmap, int width, int height);

/* An attribute; or null or absent, to follow the level. */
KarstCellColour karst_read_cell_colour (const KarstJson *json);
/* The member "cell_colours": four of those, row after row. It is left out if all follow the level.
 */
KarstCellColours karst_read_cell_colours (const KarstJson *object);
void karst_write_cell_colours (JsonBuilder *json, KarstCellColours colours);
