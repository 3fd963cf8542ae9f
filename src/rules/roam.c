/* SPDX-License-Identifier: MIT */

/* The classic enemy's step. */

#include "rules/parts.h"

#define HIGHEST_Y     4
#define ROAMING_FLOOR 111 /* of an enemy one row tall */
#define TURN_CHANCE   8   /* in 256 moves */
#define RELOAD_MOVES  16

/* A blocked enemy turns round and waits for its next move, so one that is buried stays put. */
static void
drift (void)
{
  uint8_t column, y;

  if (random_byte () < TURN_CHANCE)
    enemy.flags ^= ENEMY_RIGHT;
  if (enemy.y <= HIGHEST_Y)
    enemy.flags |= ENEMY_DOWN;
  else if ((uint8_t) (enemy.y + (enemy_shape & SHAPE_TALL)) >= ROAMING_FLOOR)
    enemy.flags &= ~ENEMY_DOWN;

  column = enemy.column + (enemy.flags & ENEMY_RIGHT ? 1 : -1);
  y = enemy.y + (enemy.flags & ENEMY_DOWN ? 1 : -1);
  if (enemy_meets_wall (column, y) || (ENEMY_IS_WIDE () && enemy_meets_wall (column + 1, y)))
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
      const uint8_t y = GUN_Y ();

      bullet_fire (bullet_side (), y < body.top ? 1 : y > body.bottom ? -1 : 0);
      enemy.reload = RELOAD_MOVES - 1;
    }
}

void
roam (void)
{
  drift ();
  if (STEP_WAY (enemy_step.code))
    try_firing ();
}
