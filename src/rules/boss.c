/* SPDX-License-Identifier: MIT */

#include "rules/parts.h"

#define BOSS_TIME          19000
#define APPEAR_CHANCE      15 /* in 256 ticks */
#define DOUBLE_STEP_CHANCE 32 /* in 256 moves */
#define FAST_APPEARANCE    10
#define TOP_MOMENTUM       3
#define HIGHEST_ENTRY      28
#define ENTRY_LINES        64
#define STOOP_COLUMNS      4 /* how near it comes before it closes on the altitude */

void
boss_count (void)
{
  if (game.boss_timer <= BOSS_TIME)
    game.boss_timer += cave->boss_pace;
}

/* Anywhere that is off the screen. */
static void
appear (void)
{
  game.boss.active = true;
  game.boss.column = game.scroll + SCREEN_COLUMNS + random_byte () % (CAVE_COLUMNS / 2);
  game.boss.column += random_byte () % (CAVE_COLUMNS / 4);
  game.boss.y = HIGHEST_ENTRY + random_byte () % ENTRY_LINES;
  game.boss.momentum = 0;
  if (game.boss.appearances < FAST_APPEARANCE)
    game.boss.appearances++;
}

/* It passes through walls. */
static void
advance (void)
{
  if ((int8_t) (game.ship_column - game.boss.column) < 0)
    {
      if (game.boss.momentum != -TOP_MOMENTUM)
        game.boss.momentum--;
    }
  else if (game.boss.momentum != TOP_MOMENTUM)
    game.boss.momentum++;

  if (game.boss.momentum < 0)
    game.boss.column--;
  else if (game.boss.momentum)
    game.boss.column++;

  if (!IS_NEAR (game.boss.column, game.ship_column, STOOP_COLUMNS, STOOP_COLUMNS))
    return;
  if (game.boss.y < game.altitude)
    game.boss.y++;
  else if (game.boss.y > game.altitude)
    game.boss.y--;
}

void
boss_tick (void)
{
  boss_count ();
  if (game.mode != MODE_SHIP)
    return;
  if (!game.boss.active)
    {
      if (game.boss_timer > BOSS_TIME && random_byte () < APPEAR_CHANCE)
        appear ();
      return;
    }

  if ((game.clock & 1) || game.boss.appearances == FAST_APPEARANCE)
    {
      advance ();
      if (random_byte () < DOUBLE_STEP_CHANCE)
        advance ();
    }

  if (laser_kills (game.boss.column, game.boss.y)
      || laser_kills (game.boss.column + 1, game.boss.y))
    {
      game.boss.active = false;
      score_add (cave->rules.boss_score);
    }
  else if (body_touches (game.boss.column, game.boss.y)
           || body_touches (game.boss.column + 1, game.boss.y))
    life_lose (CAUSE_BOSS);
}
