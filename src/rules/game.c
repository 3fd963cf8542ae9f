/* SPDX-License-Identifier: MIT */

#include <string.h>

#include "rules/parts.h"

#define SEED 0x1985

PER_THREAD Game game;
PER_THREAD uint8_t fresh_keys;

/* The generator starts afresh, so that a replay of one level also holds in a whole game. */
static void
reset_level (uint8_t scroll, uint8_t altitude)
{
  game.random = SEED;
  game.boss_timer = 1;
  game.boss.appearances = 0;
  game.clock = 0;
  game.workers_saved = 0;
  game.exit_open = cave->all_workers == 0;
  memset (game.broken, 0, sizeof game.broken);
  life_begin (scroll, altitude);
}

void
game_start (uint8_t level, uint8_t scroll, uint8_t altitude)
{
  memset (&game, 0, sizeof game);
  game.level = level;
  game.lives = FIRST_LIVES;
  reset_level (scroll, altitude < MAX_ALTITUDE ? altitude : MAX_ALTITUDE);
}

void
game_enter_level (void)
{
  reset_level (0, 0);
  hold_begin (HOLD_SLIDE_IN, SLIDE_IN_TICKS);
}

static void
play (void)
{
  if (game.mode == MODE_SHIP)
    ship_tick ();
  else
    pilot_tick ();
  if (game.hold)
    return;

  body_locate ();
  laser_tick ();
  enemies_tick ();
  boss_tick ();
  bullets_tick ();
  if (game.hold)
    return;

  workers_check ();
  if (game.mode == MODE_SHIP)
    {
      exit_check ();
      if (game.mode == MODE_WON || (game.events & EVENT_NEXT_LEVEL))
        return;
      station_check ();
    }
  if (!game.hold)
    overlay_check ();
  if (!game.hold && game.mode == MODE_SHIP)
    court_check_dock ();
}

void
game_tick (uint8_t keys)
{
  game.events = 0;
  game.n_just_broken = 0;
  if (game.mode >= MODE_WON)
    return;

  fresh_keys = keys & ~game.keys;
  game.keys = keys;
  if (game.hold)
    {
      hold_tick ();
      return;
    }

  game.clock++;
  if (fresh_keys & KEY_GIVEUP)
    life_lose ();
  else if (game.mode == MODE_COURT)
    court_tick ();
  else
    play ();
}
