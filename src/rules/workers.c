/* SPDX-License-Identifier: MIT */

#include "rules/parts.h"

static bool
is_clear_down (uint8_t column, uint8_t from_row, uint8_t to_row)
{
  for (; from_row <= to_row; from_row++)
    if (cell_is_solid (column, from_row))
      return false;
  return true;
}

/* The way from the ship is straight down, or has one corner. */
bool
worker_in_ship_reach (uint8_t column, uint8_t row)
{
  const uint8_t ship_row = ROW_OF (body.top);
  uint8_t nearest = body.right;

  if (!IS_BY_BODY (column) || !IS_NEAR (row, ship_row, 0, RESCUE_ROWS_BELOW))
    return false;
  if (IS_NEAR (column, body.left, 1, 0))
    nearest = body.left;
  return is_clear_down (column, ship_row, row)
         || (is_clear_down (nearest, ship_row, row) && !cell_is_solid (column, row));
}

bool
worker_in_pilot_reach (uint8_t column, uint8_t row)
{
  return body_touches (column, row * CELL_SIZE) && !cell_is_solid (column, row);
}

bool
is_in_reach (uint8_t column, uint8_t row)
{
  return game.mode == MODE_SHIP ? worker_in_ship_reach (column, row)
                                : worker_in_pilot_reach (column, row);
}

static void
try_rescue (uint8_t index)
{
  const uint8_t bit = bit_masks[index];
  const uint8_t column = cave->workers[index].column;
  const uint8_t row = cave->workers[index].row;

  if ((game.workers_saved & bit) || !is_in_reach (column, row))
    return;

  game.workers_saved |= bit;
  game.rescued++;
  game.events |= EVENT_RESCUE;
  score_add (cave->rules.worker_score);
}

void
workers_check (void)
{
  const Cell *worker = cave->workers;

  for (uint8_t left = cave->n_workers; left; left--, worker++)
    if (IS_BY_BODY (worker->column))
      try_rescue (cave->n_workers - left);
  game.exit_open = (uint8_t) (cave->all_workers & ~game.workers_saved) == 0 && !game.guardians;
}
