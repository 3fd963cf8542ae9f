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
  for (int i = 0; i < cave->n_enemies; i++)
    if (game.enemies[i].flags & ENEMY_ALIVE)
      {
        enemy_shape = cave->breeds[i].shape;
        *box++ = (Box){ BOX_HAZARD, game.enemies[i].column, 1 + ENEMY_IS_WIDE (), game.enemies[i].y,
                        ENEMY_LINES () };
      }
  for (const Bullet *bullet = game.bullets; bullet < game.bullets + MAX_BULLETS; bullet++)
    if (bullet->ticks_left)
      *box++ = (Box){ BOX_HAZARD, bullet->column, 1, bullet->y, 1 };
  if (game.boss.active)
    *box++ = (Box){ BOX_HAZARD, game.boss.column, BOSS_COLUMNS, game.boss.y, CELL_SIZE };
  return box;
}

static Box
cover_cells (BoxKind kind, uint8_t column, uint8_t row, uint8_t columns, uint8_t rows)
{
  return (Box){ kind, column, columns, (int16_t) (row * CELL_SIZE), (int16_t) (rows * CELL_SIZE) };
}

static Box *
add_hazard_tiles (Box *box)
{
  for (int row = 0; cave->has_hazards && row < CAVE_ROWS; row++)
    for (int x = 0; x < SCREEN_COLUMNS; x++)
      {
        const uint8_t column = game.scroll + x;

        if (cell_at (column, row) != CELL_HAZARD)
          continue;
        if (x > 0 && cell_at (column - 1, row) == CELL_HAZARD)
          box[-1].columns++;
        else
          *box++ = cover_cells (BOX_HAZARD, column, row, 1, 1);
      }
  return box;
}

static Box *
add_things (Box *box)
{
  for (int i = 0; i < cave->n_pickups; i++)
    if (!(game.taken[i / 8] & bit_masks[i % 8]))
      *box++ =
          cover_cells (BOX_THING, cave->pickups[i].cell.column, cave->pickups[i].cell.row, 1, 1);
  for (const Switch *it = cave->switches; it < cave->switches + cave->n_switches; it++)
    *box++ = cover_cells (BOX_THING, it->cell.column, it->cell.row, 1, 1);
  for (const Door *it = cave->doors; it < cave->doors + cave->n_doors; it++)
    *box++ = cover_cells (BOX_THING, it->column, it->row, it->width, it->height);
  for (const Berth *it = cave->checkpoints; it < cave->checkpoints + cave->n_checkpoints; it++)
    *box++ = cover_cells (BOX_THING, it->column, ROW_OF (it->y), 2, 2);
  if (game.exit_open)
    *box++ = cover_cells (BOX_THING, cave->exit.column, ROW_OF (cave->exit.y), 2, 2);
  return box;
}

int
ask_boxes (const Cave *level, const Game *state, Box boxes[MAX_BOXES])
{
  cave = level;
  game = *state;
  body_locate ();
  return (int) (add_things (add_hazard_tiles (add_hazards (add_player (boxes)))) - boxes);
}
