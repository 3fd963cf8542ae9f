/* SPDX-License-Identifier: MIT */

#include "rules/parts.h"

#define BULLET_TICKS 64

void
bullet_fire (uint8_t column, uint8_t y)
{
  Bullet *bullet = game.bullets;

  while (bullet->ticks_left)
    if (++bullet == game.bullets + MAX_BULLETS)
      return;

  bullet->ticks_left = BULLET_TICKS;
  bullet->column = column;
  bullet->y = y;
  bullet->dx = 0;
  bullet->dy = 0;
  if (column != body.left && column != body.right)
    bullet->dx = (int8_t) (body.left - column) < 0 ? -1 : 1;
  if (y < body.top)
    bullet->dy = 1;
  else if (y > body.bottom)
    bullet->dy = -1;
  game.events |= EVENT_ENEMY_FIRE;
}

static void
fly (Bullet *bullet)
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
  if (IS_NEAR (column, body.left, 0, 1) && IS_NEAR (y, body.top, 0, CELL_SIZE - 1))
    life_lose ();
}

void
bullets_tick (void)
{
  for (Bullet *bullet = game.bullets; bullet != game.bullets + MAX_BULLETS; bullet++)
    if (bullet->ticks_left)
      fly (bullet);
}
