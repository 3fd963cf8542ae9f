/* SPDX-License-Identifier: MIT */

#include "rules/parts.h"

#define BULLET_TICKS 64

static uint8_t
gun_column (void)
{
  return enemy.flags & ENEMY_RIGHT ? enemy.column + ENEMY_IS_WIDE () : enemy.column;
}

int8_t
bullet_side (void)
{
  const uint8_t column = gun_column ();

  if (column == body.left || column == body.right)
    return 0;
  return (int8_t) (body.left - column) < 0 ? -1 : 1;
}

void
bullet_fire (int8_t dx, int8_t dy)
{
  Bullet *bullet = game.bullets;

  while (bullet->ticks_left)
    if (++bullet == game.bullets + MAX_BULLETS)
      return;

  bullet->ticks_left = BULLET_TICKS;
  bullet->column = gun_column ();
  bullet->y = GUN_Y ();
  bullet->dx = dx;
  bullet->dy = dy;
  game.events |= EVENT_ENEMY_FIRE;
}

static void
fly_bullet (Bullet *bullet)
{
  const uint8_t column = bullet->column + bullet->dx;
  const uint8_t y = bullet->y + bullet->dy;

  if (y >= CAVE_ROWS * CELL_SIZE || !IS_ON_SCREEN (column) || cell_is_solid (column, ROW_OF (y)))
    {
      bullet->ticks_left = 0;
      return;
    }

  bullet->ticks_left--;
  bullet->column = column;
  bullet->y = y;
  if ((column == body.left || column == body.right) && y >= body.top && y <= body.bottom)
    {
      bullet->ticks_left = 0;
      shield_harm (cave->rules.bullet_harm, CAUSE_BULLET);
    }
}

void
bullets_tick (void)
{
  Bullet *bullet = game.bullets;

  for (uint8_t left = MAX_BULLETS; left; left--, bullet++)
    if (bullet->ticks_left)
      fly_bullet (bullet);
}
