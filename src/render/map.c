/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "render/map.h"

#include "render/level.h"
#include "render/screen.h"

#define SOLID_STRENGTH    (KARST_OPAQUE * 5 / 8)
#define BACKDROP_STRENGTH (KARST_OPAQUE / 4)

KarstPixels *
karst_render_map (const KarstLevel *level, const KarstTileSet *set)
{
  KarstPixels *pixels = karst_pixels_new (KARST_COLUMNS, KARST_ROWS);
  const KarstColour paper = karst_attribute_paper (level->colour);
  const KarstColour ink = karst_attribute_ink (level->colour);
  KarstColour colours[KARST_TILES] = { paper };

  for (int tile = 1; tile < KARST_TILES; tile++)
    colours[tile] = karst_colour_mix (
        paper, ink, karst_tile_set_is_solid (set, tile) ? SOLID_STRENGTH : BACKDROP_STRENGTH);
  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      *karst_pixels_at (pixels, column, row) = colours[level->map[row][column]];
  return pixels;
}
