/* SPDX-License-Identifier: MIT */

/* Doors, bridges and walls to shoot. */

#include "rules/parts.h"

static bool
is_wanted_open (const Door *door, uint8_t state)
{
  if (door->channel == NO_CHANNEL)
    return (uint8_t) (state & ~DOOR_OPEN) >= door->opener;
  return DOOR_IS_WORKED_OPEN (door, game.channels);
}

static bool
spans (const Door *door, uint8_t column)
{
  return (uint8_t) (column - door->column) < door->width;
}

static bool
is_level_with (const Door *door, uint8_t top, uint8_t bottom)
{
  return ROW_OF (bottom) >= door->row && ROW_OF (top) < (uint8_t) (door->row + door->height);
}

/* The ship counts even while it is parked. */
static bool
is_blocked (const Door *door)
{
  if ((spans (door, body.left) || spans (door, body.right))
      && is_level_with (door, body.top, body.bottom))
    return true;
  return !cave->on_foot && (spans (door, game.ship_column) || spans (door, game.ship_column + 1))
         && is_level_with (door, game.altitude, game.altitude + (CELL_SIZE - 1));
}

void
doors_settle (void)
{
  const Door *door = cave->doors;
  uint8_t *state = game.doors;

  game.settled = game.channels;
  for (uint8_t left = cave->n_doors; left; left--, door++, state++)
    {
      const bool is_open = *state & DOOR_OPEN;

      if (is_wanted_open (door, *state) == is_open)
        continue;
      if (is_open && is_blocked (door))
        {
          game.settled = UNSETTLED;
          continue;
        }
      *state ^= DOOR_OPEN;
      game.n_open += is_open ? -1 : 1;
      game.events |= EVENT_HATCH;
    }
}

void
doors_shoot (uint8_t column, uint8_t row)
{
  const Door *door = cave->doors;
  uint8_t *state = game.doors;

  for (uint8_t left = cave->n_doors; left; left--, door++, state++)
    if (DOOR_HAS (door, column, row) && door->channel == NO_CHANNEL && *state < door->opener)
      {
        ++*state;
        game.settled = UNSETTLED;
        game.events |= EVENT_BOUNCE;
      }
}
