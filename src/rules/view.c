/* SPDX-License-Identifier: MIT */

#include "rules/parts.h"

static uint8_t
wanted_scroll (void)
{
  if (game.mode == MODE_SHIP)
    return game.ship_column - SHIP_SCREEN_COLUMN;
  if (game.mode == MODE_COURT)
    return cave->court.column - (uint8_t) (SCREEN_COLUMNS - cave->court.width) / 2u;
  return (uint8_t) ((uint16_t) (game.pilot.x + CELL_SIZE / 2) / CELL_SIZE) - SHIP_SCREEN_COLUMN;
}

bool
view_follow (void)
{
  const int8_t distance = (int8_t) (wanted_scroll () - game.scroll);

  if (distance == 0)
    return false;
  if (distance < 0)
    game.scroll--;
  else
    game.scroll++;
  return true;
}

void
view_switch (uint8_t mode)
{
  game.mode = mode;
  game.events |= EVENT_HATCH;
  game.climb_key = 0;
  game.climb_count = 0;
  game.course = 0;
  cease_fire ();
  if (wanted_scroll () != game.scroll)
    game.hold = HOLD_PAN;
}
