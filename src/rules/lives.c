/* SPDX-License-Identifier: MIT */

#include <string.h>

#include "rules/parts.h"

void
life_begin (uint8_t scroll, uint8_t altitude)
{
  game.events |= EVENT_NEW_LIFE;
  game.mode = MODE_SHIP;
  game.scroll = scroll;
  game.ship_column = scroll + SHIP_SCREEN_COLUMN;
  game.altitude = altitude;
  game.facing = 1;
  game.climb_key = 0;
  game.climb_count = 0;
  game.in_dock = false;
  fill_up ();
  memcpy (game.enemies, cave->enemies, sizeof game.enemies);
  cease_fire ();
  body_locate ();
  game.under_cover = overlay_covers_body ();
}

void
life_lose (void)
{
  if (game.mode == MODE_DYING)
    return;

  body_locate ();
  game.blast_column = body.left;
  game.blast_y = body.top;
  game.mode = MODE_DYING;
  game.events |= EVENT_DEATH;
  game.lives--;
  hold_begin (HOLD_DEATH, DEATH_TICKS);
}

void
life_next (void)
{
  if (game.lives == 0)
    {
      game.mode = MODE_OVER;
      game.hold = HOLD_END;
      return;
    }
  life_begin (0, 0);
  hold_begin (HOLD_SPAWN, SPAWN_TICKS);
}
