/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/overlay.h"

#include <stddef.h>

#define TERRAIN_NUMBER_MASK 0x03FF
#define TERRAIN_OF_TILE_0   0x0100
#define FIRST_INTERIOR      0x0180
#define LAST_INTERIOR       0x01FF

uint16_t
karst_overlay_from_terrain (uint16_t terrain)
{
  const uint16_t kept = KARST_OVERLAY_FLIP_X | KARST_OVERLAY_FLIP_Y | KARST_OVERLAY_NUMBER_MASK;
  const uint16_t number = terrain & TERRAIN_NUMBER_MASK;

  if (number < FIRST_INTERIOR || number > LAST_INTERIOR)
    return KARST_OVERLAY_BLANK;
  return KARST_OVERLAY_PIECE | (terrain & kept);
}

uint16_t
karst_overlay_word (const KarstLevel *level, int cell_column, int cell_row)
{
  const uint16_t painted = level->overlay[cell_row][cell_column];

  if (!level->overlay_on)
    return KARST_OVERLAY_BLANK;
  if (painted != KARST_OVERLAY_DERIVED)
    return painted;
  return karst_overlay_from_terrain (TERRAIN_OF_TILE_0 + level->map[2 * cell_row][2 * cell_column]);
}

KarstBitmap
karst_overlay_picture (const KarstTileSet *set, uint16_t word)
{
  KarstBitmap picture = set->pieces[word & KARST_OVERLAY_NUMBER_MASK];

  if (word & KARST_OVERLAY_FLIP_X)
    picture = karst_bitmap_flip_x (&picture, KARST_BITMAP_SIZE, KARST_BITMAP_SIZE);
  if (word & KARST_OVERLAY_FLIP_Y)
    picture = karst_bitmap_flip_y (&picture, KARST_BITMAP_SIZE, KARST_BITMAP_SIZE);
  return picture;
}

KarstCellColours
karst_overlay_colours (const KarstTileSet *set, uint16_t word)
{
  const KarstCellColours *drawn = &set->piece_colours[word & KARST_OVERLAY_NUMBER_MASK];
  const bool flip_x = word & KARST_OVERLAY_FLIP_X, flip_y = word & KARST_OVERLAY_FLIP_Y;
  KarstCellColours colours;

  for (int y = 0; y < 2; y++)
    for (int x = 0; x < 2; x++)
      colours.at[y][x] = drawn->at[y ^ flip_y][x ^ flip_x];
  return colours;
}

bool
karst_overlay_piece_is_blank (const KarstTileSet *set, int piece)
{
  return karst_bitmap_is_blank (&set->pieces[piece])
         && karst_cell_colours_follow_level (set->piece_colours[piece]);
}

uint8_t
karst_scenery_attribute (const KarstLevel *level, const KarstTileSet *set, KarstCell cell,
                         bool covered)
{
  const uint8_t column = (uint8_t) cell.column;
  const uint16_t word =
      covered ? karst_overlay_word (level, column / 2, cell.row / 2) : KARST_OVERLAY_BLANK;

  return karst_cell_attribute (word != KARST_OVERLAY_BLANK
                                   ? karst_overlay_colours (set, word).at[cell.row % 2][column % 2]
                                   : set->colours[level->map[cell.row][column]],
                               level->colour);
}

bool
karst_overlay_is_painted (const KarstLevel *level, const KarstRegion *region)
{
  for (int row = 0; row < KARST_ROWS; row += 2)
    for (int column = 0; column < KARST_COLUMNS; column += 2)
      if (level->overlay[row / 2][column / 2] != KARST_OVERLAY_DERIVED
          && (region == NULL || region->cells[row][column]))
        return true;
  return false;
}

void
karst_overlay_spare (KarstLevel *level, const KarstTileSet *set)
{
  for (int row = 0; row < KARST_OVERLAY_ROWS; row++)
    for (int column = 0; column < KARST_OVERLAY_COLUMNS; column++)
      {
        const uint16_t word = karst_overlay_word (level, column, row);

        if (level->overlay[row][column] == KARST_OVERLAY_DERIVED && word != KARST_OVERLAY_BLANK
            && karst_overlay_piece_is_blank (set, word & KARST_OVERLAY_NUMBER_MASK))
          level->overlay[row][column] = KARST_OVERLAY_BLANK;
      }
}
