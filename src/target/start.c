/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/start.h"

#include <glib.h>

KarstStart
karst_start_near (const KarstLevel *level, const KarstTileSet *set, KarstCell cell)
{
  KarstCell best = cell;
  int least = G_MAXINT;

  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      {
        const int distance = ABS ((int8_t) (column - cell.column)) + ABS (row - cell.row);

        if (distance < least && !karst_tile_set_is_solid (set, level->map[row][column])
            && !karst_tile_set_is_solid (set, level->map[row][(uint8_t) (column + 1)]))
          {
            best = (KarstCell){ column, row };
            least = distance;
          }
      }
  return (KarstStart){ .placed = true,
                       .scroll = best.column - KARST_START_COLUMN,
                       .altitude = best.row * KARST_TILE_SIZE };
}
