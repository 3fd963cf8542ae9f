/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A one-bit picture cut into 8x8 cells: what every picture format is read into. */

#pragma once

#include "formats/import.h"
#include "render/pixels.h"

typedef struct
{
  int columns;
  int rows;
  uint8_t cells[][KARST_TILE_SIZE]; /* row after row */
} KarstSheet;

/* Blank. Fails unless the size in pixels is whole cells within the limit. */
KarstSheet *karst_sheet_new (int64_t width, int64_t height, GError **error);

/* Reads a PNG, whose cells lie @margin pixels in and @spacing apart. @transparent is a colour
 * 0xRRGGBB that counts as see-through, or -1. */
KarstSheet *karst_sheet_from_png (GBytes *png, int margin, int spacing, int transparent,
                                  GError **error);

/* The tile bank, 16 to a row, as ink on a transparent ground. */
KarstPixels *karst_sheet_render_bank (const KarstTileSet *set, uint8_t colour);

/* Takes the cells as the tile bank or, for the part "map", as a map and the tiles that it needs. */
gboolean karst_sheet_import (KarstImport *import, const KarstSheet *sheet, GError **error);

/* Marks the tiles that levels other than the import's own use. */
void karst_sheet_mark_shared (const KarstImport *import, bool shared[KARST_TILES]);

/* Marks those, tile 0 and the ladder brush's. */
void karst_sheet_mark_reserved (const KarstImport *import, bool reserved[KARST_TILES]);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstSheet, g_free)
