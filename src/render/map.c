/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "render/map.h"

#include "render/level.h"
#include "render/screen.h"

#define SOLID_STRENGTH    (KARST_OPAQUE * 5 / 8)
#define BACKDROP_STRENGTH (KARST_OPAQUE / 4)

/* Solid tiles stand out from the others, whatever their pixels. */
static KarstColour
blend_tile (const KarstLevel *level, const KarstTileSet *set, uint8_t tile, KarstCellColour colour)
{
  const uint8_t attribute = karst_cell_attribute (colour, level->colour);
  const KarstBitmap picture = karst_tile_set_get_tile (set, tile, 0);
  const KarstColour paper = karst_attribute_paper (attribute);

  if (tile == 0 || (colour != KARST_FOLLOWS_LEVEL && karst_bitmap_is_blank (&picture)))
    return paper;
  return karst_colour_mix (paper, karst_attribute_ink (attribute),
                           karst_tile_set_is_solid (set, tile) ? SOLID_STRENGTH
                                                               : BACKDROP_STRENGTH);
}

KarstPixels *
karst_render_map (const KarstProject *project, const KarstLevel *level)
{
  const KarstTileSet *set = karst_art_tile_set (&project->art, level);
  const bool has_colours = karst_project_may_have (project, KARST_FEATURE_CELL_COLOUR);
  KarstPixels *pixels = karst_pixels_new (KARST_COLUMNS, KARST_ROWS);
  KarstColour colours[KARST_TILES];

  for (int tile = 0; tile < KARST_TILES; tile++)
    colours[tile] =
        blend_tile (level, set, tile, has_colours ? set->colours[tile] : KARST_FOLLOWS_LEVEL);
  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      *karst_pixels_at (pixels, column, row) = colours[level->map[row][column]];
  return pixels;
}
