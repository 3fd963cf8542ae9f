/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/ladder.h"

#include <glib.h>
#include <stdlib.h>

#define LADDER_WIDTH  2
#define SNAP_ROWS     2
#define PATCH_COLUMNS 3 /* on each side */
#define NO_FLOOR      (-1)

static bool
is_floor (const KarstLevel *level, const KarstTileSet *set, int column, int row)
{
  for (int x = 0; x < LADDER_WIDTH; x++)
    if (karst_tile_set_is_solid (set, level->map[row][(uint8_t) (column + x)])
        && !karst_tile_set_is_solid (set, level->map[row - 1][(uint8_t) (column + x)]))
      return true;
  return false;
}

/* The floor from @first to @last that is nearest to @row. */
static int
nearest_floor (const KarstLevel *level, const KarstTileSet *set, int column, int row, int first,
               int last)
{
  int best = NO_FLOOR;

  for (int y = MAX (first, KARST_MIN_LADDER_TOP); y <= MIN (last, KARST_ROWS - 1); y++)
    if (is_floor (level, set, column, y) && (best == NO_FLOOR || abs (y - row) < abs (best - row)))
      best = y;
  return best;
}

KarstBox
karst_ladder_snap (const KarstLevel *level, const KarstTileSet *set, int column, int row,
                   int other_row)
{
  const int upper = CLAMP (MIN (row, other_row), KARST_MIN_LADDER_TOP, KARST_ROWS - 2);
  const int lower = CLAMP (MAX (row, other_row), upper + 1, KARST_ROWS - 1);
  const int reach = row == other_row ? KARST_ROWS : SNAP_ROWS;
  int top =
      nearest_floor (level, set, column, upper, upper - reach, MIN (upper + SNAP_ROWS, lower - 1));
  int bottom;

  if (top == NO_FLOOR)
    top = upper;
  bottom =
      nearest_floor (level, set, column, lower, MAX (top + 1, lower - SNAP_ROWS), lower + reach);
  if (bottom == NO_FLOOR)
    bottom = row == other_row ? KARST_ROWS - 1 : lower;
  return (KarstBox){ column, top, LADDER_WIDTH, bottom - top };
}

void
karst_ladder_paint (KarstLevel *level, const KarstTileSet *set, KarstLadder ladder)
{
  for (int row = ladder.top; row < ladder.bottom; row++)
    for (int x = 0; x < LADDER_WIDTH; x++)
      {
        const uint8_t tile = row == ladder.top ? set->ladder.head[x] : set->ladder.rung[x];

        /* Art without ladder tiles must not cut a hole in the floor. */
        if (tile != 0)
          level->map[row][(uint8_t) (ladder.column + x)] = tile;
      }
}

static bool
is_ladder_tile (const KarstTileSet *set, uint8_t tile)
{
  const KarstLadderTiles *tiles = &set->ladder;

  return tile != 0
         && (tile == tiles->head[0] || tile == tiles->head[1] || tile == tiles->rung[0]
             || tile == tiles->rung[1]);
}

/* The commonest solid, or open, tile beside the ladder; or 0. */
static uint8_t
find_patch (const uint8_t *row, const KarstTileSet *set, int column, bool solid)
{
  uint8_t votes[KARST_TILES] = { 0 };
  uint8_t best = 0;

  for (int x = -PATCH_COLUMNS; x < LADDER_WIDTH + PATCH_COLUMNS; x++)
    {
      const uint8_t tile = row[(uint8_t) (column + x)];

      if (!is_ladder_tile (set, tile) && karst_tile_set_is_solid (set, tile) == solid
          && ++votes[tile] > votes[best])
        best = tile;
    }
  return best;
}

void
karst_ladder_unpaint (KarstLevel *level, const KarstTileSet *set, KarstLadder ladder)
{
  for (int y = ladder.top; y < ladder.bottom; y++)
    {
      uint8_t *row = level->map[y];
      const bool left = karst_tile_set_is_solid (set, row[(uint8_t) (ladder.column - 1)]);
      const bool right =
          karst_tile_set_is_solid (set, row[(uint8_t) (ladder.column + LADDER_WIDTH)]);
      const uint8_t patch =
          find_patch (row, set, ladder.column, y == ladder.top ? left || right : left && right);

      for (int x = 0; x < LADDER_WIDTH; x++)
        if (is_ladder_tile (set, row[(uint8_t) (ladder.column + x)]))
          row[(uint8_t) (ladder.column + x)] = patch;
    }
}
