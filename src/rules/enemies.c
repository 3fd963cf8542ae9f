/* SPDX-License-Identifier: MIT */

#include <string.h>

#include "rules/parts.h"

#define HIGHEST_Y    4
#define LOWEST_Y     111
#define TURN_CHANCE  8 /* in 256 moves */
#define RELOAD_MOVES 16

/* The enemy being worked on, copied to a fixed address. */
static PER_THREAD Enemy enemy;

/* A blocked enemy turns round and waits for its next move, so one that is buried stays put. */
static void
move (void)
{
  uint8_t column, y;

  if (random_byte () < TURN_CHANCE)
    enemy.flags ^= ENEMY_RIGHT;
  if (enemy.y <= HIGHEST_Y)
    enemy.flags |= ENEMY_DOWN;
  else if (enemy.y >= LOWEST_Y)
    enemy.flags &= ~ENEMY_DOWN;

  column = enemy.column + (enemy.flags & ENEMY_RIGHT ? 1 : -1);
  y = enemy.y + (enemy.flags & ENEMY_DOWN ? 1 : -1);
  if (cell_is_solid (column, ROW_OF (y)) || cell_is_solid (column, ROW_OF (y + (CELL_SIZE - 1))))
    {
      enemy.flags ^= ENEMY_RIGHT | ENEMY_DOWN;
      return;
    }
  enemy.column = column;
  enemy.y = y;
}

static void
try_firing (void)
{
  if (enemy.reload)
    enemy.reload--;
  else if (IS_ON_SCREEN (enemy.column) && game.mode == MODE_SHIP
           && (uint8_t) (random_byte () & 15) < cave->fire_rate)
    {
      bullet_fire (enemy.column, enemy.y + CELL_SIZE / 2);
      enemy.reload = RELOAD_MOVES - 1;
    }
}

static void
meet_player (void)
{
  if (laser_kills (enemy.column, enemy.y))
    {
      enemy.flags = 0;
      score_add (ENEMY_POINTS);
    }
  else if (body_touches (enemy.column, enemy.y))
    life_lose ();
}

/* Half of the enemies move on each tick, which spreads the cost. */
void
enemies_tick (void)
{
  uint8_t turn = game.clock;

  for (Enemy *slot = game.enemies; slot != game.enemies + MAX_ENEMIES; slot++, turn++)
    {
      if (!(slot->flags & ENEMY_ALIVE) || !((turn & 1) || IS_ON_SCREEN (slot->column)))
        continue;

      enemy = *slot;
      if (turn & 1)
        {
          boss_count ();
          move ();
          try_firing ();
        }
      if (IS_ON_SCREEN (enemy.column))
        meet_player ();
      *slot = enemy;
    }
}

void
cease_fire (void)
{
  game.boss.active = false;
  memset (game.bullets, 0, sizeof game.bullets);
  memset (game.beams, 0, sizeof game.beams);
}
