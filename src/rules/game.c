/* SPDX-License-Identifier: MIT */

#include <string.h>

#include "rules/parts.h"

#define SEED 0x1985

PER_THREAD Game game;
PER_THREAD uint8_t fresh_keys;

/* Several modules of the engine share these, so they are in its core. */
PER_THREAD Enemy enemy;
PER_THREAD const Breed *breed;
PER_THREAD uint8_t enemy_shape;
PER_THREAD Step enemy_step;

/* The generator starts afresh, so that a replay of one level also holds in a whole game. */
static void
reset_level (uint8_t scroll, uint8_t altitude)
{
  game.random = SEED;
  game.boss_timer = 1;
  game.boss.appearances = 0;
  game.clock = 0;
  game.workers_saved = 0;
  game.column_cost = cave->rules.column_cost;
  game.channels = 0;
  game.keys_held = 0;
  game.checkpoint = 0;
  game.guardians = cave->n_guardians;
  game.n_open = 0;
  game.exit_open = !cave->all_workers && !game.guardians;
  memset (game.taken, 0, sizeof game.taken);
  memset (game.doors, 0, sizeof game.doors);
  memset (game.broken, 0, sizeof game.broken);
  memcpy (game.enemies, cave->enemies, sizeof game.enemies);
  life_begin (scroll, altitude);
  if (cave->n_doors)
    doors_settle ();
}

void
game_start (uint8_t level, uint8_t scroll, uint8_t altitude)
{
  memset (&game, 0, sizeof game);
  game.level = level;
  game.lives = cave->rules.lives;
  reset_level (scroll, altitude < MAX_ALTITUDE || altitude == AT_START ? altitude : MAX_ALTITUDE);
}

void
game_enter_level (void)
{
  reset_level (0, AT_START);
  hold_begin (HOLD_SLIDE_IN, SLIDE_IN_TICKS);
}

/* A game that lacks a kind of thing lacks its code too, and these calls then do nothing. */
static void
meet_things (void)
{
  workers_check ();
  pickups_check ();
  switches_check ();
  checkpoints_check ();
  signs_check ();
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
  if (game.grace)
    game.grace--;
  if (cave->has_hazards && hazard_is_touched ())
    life_lose (CAUSE_HAZARD);
  laser_tick ();
  enemies_tick ();
  boss_tick ();
  bullets_tick ();
  if (game.hold)
    return;

  meet_things ();
  exit_check ();
  if (game.mode == MODE_WON || (game.events & EVENT_NEXT_LEVEL))
    return;
  if (game.mode == MODE_SHIP)
    station_check ();
  if (!game.hold)
    overlay_check ();
  if (!game.hold && game.mode == MODE_SHIP)
    court_check_dock ();
  if (cave->n_doors && game.settled != game.channels)
    doors_settle ();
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
    life_lose (CAUSE_GIVING_UP);
  else if (game.mode == MODE_COURT)
    court_tick ();
  else
    play ();
}
