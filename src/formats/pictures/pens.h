/* SPDX-License-Identifier: GPL-2.0-or-later */

/* From a picture in any colours to the Spectrum's fifteen. A pen is the ink and the brightness of
 * an attribute, and black is never bright. */

#pragma once

#include "model/tile-set.h"
#include "render/pixels.h"

#define KARST_CELL_PIXELS (KARST_TILE_SIZE * KARST_TILE_SIZE)
#define KARST_BLACK_PEN   0
#define KARST_CLEAR_PEN   0xFF /* of a transparent pixel */

/* The distance within which two colours count as one. */
#define KARST_SAME_COLOUR 48

typedef struct
{
  uint8_t pens[KARST_CELL_PIXELS]; /* row after row */
  bool is_dithered;                /* in place of more than two colours */
} KarstPenCell;

uint8_t karst_pen_find_nearest (KarstColour colour);

/* The 8x8 cell at @index, counting row after row. */
void karst_pens_get_colours (const KarstPixels *pixels, int index,
                             KarstColour colours[KARST_CELL_PIXELS]);

/* An array of the picture's cells. Each pixel takes the nearest pen, unless the picture is shaded
 * in colours that the Spectrum lacks: then it is dithered. @is_native says whether all its colours
 * were the Spectrum's, as any emulator shows them. */
KarstPenCell *karst_pens_new (const KarstPixels *pixels, bool *is_native);
