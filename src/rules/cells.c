/* SPDX-License-Identifier: MIT */

#include "rules/parts.h"

const uint8_t bit_masks[8] = { 0x01, 0x02, 0x04, 0x08, 0x10, 0x20, 0x40, 0x80 };

bool
cell_is_broken (uint8_t column, uint8_t row)
{
  const uint8_t offset = column - cave->court.column;

  return offset < SCREEN_COLUMNS && (game.broken[row][offset / 8u] & bit_masks[offset % 8u]);
}

/* The Z80 has no time to search the doors, so there the front end keeps the map up to date. Doors
 * move only as a tick ends, and both builds see the same. */
#ifndef __SDCC
PER_THREAD DoorWatch door_watch;

__attribute__ ((noinline)) static bool
search_open_doors (uint8_t column, uint8_t row)
{
  for (uint8_t i = 0; i < cave->n_doors; i++)
    if ((game.doors[i] & DOOR_OPEN) && DOOR_HAS (&cave->doors[i], column, row))
      return true;
  return false;
}

static bool
is_in_open_door (uint8_t column, uint8_t row)
{
  if (door_watch.doors)
    {
      if (!door_watch.doors[row][column])
        return false;
      door_watch.felt |= door_watch.doors[row][column];
    }
  return game.n_open && search_open_doors (column, row);
}
#endif

uint8_t
cell_at (uint8_t column, uint8_t row)
{
  SCRATCH uint8_t x, y;
  uint8_t behaviour;

  if (row >= CAVE_ROWS)
    return CELL_EMPTY;
  x = column;
  y = row;
  behaviour = cave->behaviours[cave->map[row][column]];
#ifndef __SDCC
  if (cave->n_doors && behaviour != CELL_EMPTY && is_in_open_door (column, row))
    return CELL_EMPTY;
#endif
  if (behaviour != CELL_BREAKABLE)
    return behaviour;
  return cell_is_broken (x, y) ? CELL_EMPTY : CELL_BREAKABLE;
}

bool
cell_is_solid (uint8_t column, uint8_t row)
{
  return cell_at (column, row) >= CELL_SOLID;
}

void
cell_break (uint8_t column, uint8_t row)
{
  const uint8_t offset = column - cave->court.column;
  Cell *note = &game.just_broken[game.n_just_broken++];

  note->column = column;
  note->row = row;
  game.broken[row][offset / 8u] |= bit_masks[offset % 8u];
  game.events |= EVENT_BREAK;
}
