/* SPDX-License-Identifier: MIT */

/* Leaving the ship, being out of it, and boarding it again. */

#include <string.h>

#include "rules/parts.h"

#define LOWEST_Y (CAVE_ROWS * CELL_SIZE - PILOT_SIZE)

static void
stand_at_ship (void)
{
  const uint8_t row = ROW_OF (game.altitude);

  memset (&game.pilot, 0, sizeof game.pilot);
  game.pilot.x = game.ship_column * CELL_SIZE;
  game.pilot.y = row ? (uint8_t) (row - 1) * CELL_SIZE : 0;
  game.pilot.stood_y = game.pilot.y;
  game.pilot.facing = game.facing;
}

/* From a start in mid-air, no drop is too far. */
void
pilot_begin (void)
{
  stand_at_ship ();
  game.pilot.stood_y = LOWEST_Y;
  game.mode = MODE_FOOT;
}

/* The pilot is a row taller than the ship, and needs that room to step out. */
void
pilot_try_landing (void)
{
  const uint8_t left = game.ship_column;
  const uint8_t right = left + 1;
  const uint8_t row = ROW_OF (game.altitude);

  if (game.altitude % CELL_SIZE || row == 0
      || (cell_at (left, row + 1) != CELL_PAD && cell_at (right, row + 1) != CELL_PAD)
      || cell_is_solid (left, row - 1) || cell_is_solid (right, row - 1))
    return;

  stand_at_ship ();
  view_switch (MODE_FOOT);
}

bool
pilot_move (void)
{
  for (uint8_t i = 0; i < FRAMES_PER_TICK; i++)
    {
      const uint8_t floor_y = game.pilot.ladder_tall ? NO_FLOOR : walk_find_floor ();

      if (!walk_frame (floor_y, cave->ladders, cave->n_ladders))
        return false;
      if (game.pilot.y > LOWEST_Y)
        {
          game.pilot.y = LOWEST_Y;
          return false;
        }
    }
  return true;
}

bool
pilot_is_beside_ship (void)
{
  const uint16_t from_left = game.pilot.x + BOARDING_REACH - game.ship_column * CELL_SIZE;

  return !game.pilot.arc && !game.pilot.ladder_tall
         && (uint8_t) (game.pilot.y + CELL_SIZE) == game.altitude
         && from_left % RING_PIXELS <= 2 * BOARDING_REACH;
}

void
pilot_tick (void)
{
  if (!pilot_move ())
    life_lose (CAUSE_FALL);
  else if ((fresh_keys & KEY_DOWN) && !cave->on_foot && pilot_is_beside_ship ())
    view_switch (MODE_SHIP);
  else
    {
      game.mode = game.pilot.ladder_tall ? MODE_LADDER : MODE_FOOT;
      view_follow ();
    }
}
