/* SPDX-License-Identifier: MIT */

#include "rules/boxes.h"

#include "rules/parts.h"

static Box *
add_player (Box *box)
{
  const uint8_t columns = (uint8_t) (body.right - body.left) + 1;
  const int16_t top = (int16_t) (ROW_OF (body.top) * CELL_SIZE);
  const int16_t below = (int16_t) ((ROW_OF (body.bottom) + 1) * CELL_SIZE);

  *box++ = (Box){ BOX_BODY, body.left, columns, body.top, (int16_t) (body.bottom - body.top + 1) };
  *box++ = (Box){ BOX_FEELER, body.left, columns, below, CELL_SIZE };
  if (game.mode != MODE_SHIP)
    return box;

  const uint8_t ahead = game.facing ? body.right + 1 : body.left - 1;

  *box++ = (Box){ BOX_FEELER, body.left, columns, (int16_t) (top - CELL_SIZE), CELL_SIZE };
  *box++ = (Box){ BOX_FEELER, ahead, 1, top, (int16_t) (below - top) };
  *box++ = (Box){ BOX_REACH, body.left - RESCUE_SIDE_COLUMNS, columns + 2 * RESCUE_SIDE_COLUMNS,
                  top, (1 + RESCUE_ROWS_BELOW) * CELL_SIZE };
  return box;
}

static Box *
add_hazards (Box *box)
{
  for (const Enemy *enemy = game.enemies; enemy < game.enemies + MAX_ENEMIES; enemy++)
    if (enemy->flags & ENEMY_ALIVE)
      *box++ = (Box){ BOX_HAZARD, enemy->column, 1, enemy->y, CELL_SIZE };
  for (const Bullet *bullet = game.bullets; bullet < game.bullets + MAX_BULLETS; bullet++)
    if (bullet->ticks_left)
      *box++ = (Box){ BOX_HAZARD, bullet->column, 1, bullet->y, 1 };
  if (game.boss.active)
    *box++ = (Box){ BOX_HAZARD, game.boss.column, BOSS_COLUMNS, game.boss.y, CELL_SIZE };
  return box;
}

int
ask_boxes (const Game *state, Box boxes[MAX_BOXES])
{
  game = *state;
  body_locate ();
  return (int) (add_hazards (add_player (boxes)) - boxes);
}
