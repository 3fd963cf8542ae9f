/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A picture as the Spectrum holds one, in 8x8 cells: what every picture format is read into. */

#pragma once

#include "model/tile-set.h"
#include "render/pixels.h"

typedef struct
{
  uint8_t lines[KARST_TILE_SIZE];
  KarstCellColour colour;
  bool clashes; /* it had colours that no one attribute has */
} KarstSheetCell;

typedef struct
{
  int columns;
  int rows;
  bool has_colours;       /* without them, every cell follows the level */
  bool is_approximate;    /* the source had colours that the Spectrum lacks */
  bool had_flash;         /* which no tile can */
  KarstSheetCell cells[]; /* row after row */
} KarstSheet;

/* Blank. Fails unless the size in pixels is whole cells within the limit. */
KarstSheet *karst_sheet_new (int64_t width, int64_t height, GError **error);
/* The tiles, set out as the window shows them. With @with_frames, the later frames of those that
 * are animated follow, in the tiles' order. */
KarstSheet *karst_sheet_new_from_bank (const KarstTileSet *set, bool with_frames);

static inline int
karst_sheet_count (const KarstSheet *sheet)
{
  return sheet->columns * sheet->rows;
}

void karst_sheet_set_attribute (KarstSheet *sheet, int index, uint8_t attribute);
bool karst_sheet_cell_is_blank (const KarstSheetCell *cell);

typedef struct
{
  KarstColour ink;
  KarstColour paper;
} KarstInkAndPaper;

/* A cell that follows the level is its ink on a transparent ground. Any other is opaque. */
KarstInkAndPaper karst_sheet_get_drawn_colours (KarstCellColour colour, uint8_t level_colour);
KarstPixels *karst_sheet_render (const KarstSheet *sheet, uint8_t level_colour);
/* As for a sprite: all in its commonest ink, on a transparent ground. */
KarstPixels *karst_sheet_render_shapes (const KarstSheet *sheet);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstSheet, g_free)
