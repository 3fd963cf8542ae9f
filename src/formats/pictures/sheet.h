/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A picture as the Spectrum holds one, in 8x8 cells: what every picture format is read into. */

#pragma once

#include "model/tile-set.h"
#include "render/pixels.h"

typedef struct
{
  uint8_t lines[KARST_TILE_SIZE];
  uint8_t attribute; /* 0 where the source gives no colours */
} KarstSheetCell;

typedef struct
{
  int columns;
  int rows;
  KarstSheetCell cells[]; /* row after row */
} KarstSheet;

/* Blank. Fails unless the size in pixels is whole cells within the limit. */
KarstSheet *karst_sheet_new (int64_t width, int64_t height, GError **error);

static inline int
karst_sheet_count (const KarstSheet *sheet)
{
  return sheet->columns * sheet->rows;
}

bool karst_sheet_cell_is_blank (const KarstSheetCell *cell);

/* In its commonest ink, on a transparent ground. */
KarstPixels *karst_sheet_render (const KarstSheet *sheet);
/* The tile bank likewise, in the ink of @colour, set out as the window shows it. */
KarstPixels *karst_sheet_render_bank (const KarstTileSet *set, uint8_t colour);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstSheet, g_free)
