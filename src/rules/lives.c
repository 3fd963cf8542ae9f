/* SPDX-License-Identifier: MIT */

#include <string.h>

#include "rules/parts.h"

void
cease_fire (void)
{
  game.boss.active = false;
  memset (game.bullets, 0, sizeof game.bullets);
  memset (game.beams, 0, sizeof game.beams);
}

/* A guardian that is gone stays so. */
static void
restore_enemies (void)
{
  for (uint8_t i = 0; i < cave->n_enemies; i++)
    if (game.enemies[i].flags || !cave->breeds[i].is_guardian)
      game.enemies[i] = cave->enemies[i];
}

void
life_begin (uint8_t scroll, uint8_t altitude)
{
  if (altitude == AT_START)
    {
      const Berth *berth =
          game.checkpoint ? cave->checkpoints + (uint8_t) (game.checkpoint - 1) : &cave->start;

      scroll = berth->column - SHIP_SCREEN_COLUMN;
      altitude = berth->altitude;
    }

  game.events |= EVENT_NEW_LIFE;
  game.mode = MODE_SHIP;
  game.scroll = scroll;
  game.ship_column = scroll + SHIP_SCREEN_COLUMN;
  game.altitude = altitude;
  game.facing = 1;
  game.climb_key = 0;
  game.climb_count = 0;
  game.course = 0;
  game.lag = 0;
  game.grace = 0;
  game.sign = 0;
  game.pressed = cave->n_switches ? UINT8_MAX : 0; /* so that one at the start must be left first */
  game.in_dock = false;
  if (cave->on_foot)
    pilot_begin ();
  fill_up ();
  restore_enemies ();
  cease_fire ();
  body_locate ();
  game.under_cover = overlay_covers_body ();
}

void
life_lose (uint8_t cause)
{
  if (game.mode == MODE_DYING)
    return;

  body_locate ();
  game.blast_column = body.left;
  game.blast_y = body.top;
  game.cause = cause;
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
  life_begin (0, AT_START);
  hold_begin (HOLD_SPAWN, SPAWN_TICKS);
}
