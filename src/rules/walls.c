/* SPDX-License-Identifier: MIT */

/* Only the cells that the ship is about to enter are tested, so one that starts in a thin wall, or
 * has a wall painted over it, can still get out. */

#include "rules/parts.h"

/* Whether either cell is in the way. Running into them is a hit, unless one is a pad. */
static bool
collide (uint8_t one, uint8_t other)
{
  if (one < CELL_SOLID && other < CELL_SOLID)
    return false;
  if (one != CELL_PAD && other != CELL_PAD)
    shield_hit ();
  return true;
}

bool
walls_move_sideways (int8_t columns)
{
  const uint8_t ahead = game.ship_column + (columns < 0 ? -1 : 2);
  const uint8_t upper = cell_at (ahead, ROW_OF (game.altitude));

  if (collide (upper, cell_at (ahead, ROW_OF (game.altitude + (CELL_SIZE - 1)))))
    return false;
  game.ship_column += columns;
  game.scroll += columns;
  return true;
}

void
walls_move_vertically (int8_t pixels)
{
  const bool up = pixels < 0;
  const uint8_t wanted = game.altitude + pixels;
  /* The furthest that the ship can go within the rows that it already has, and the row after. */
  const uint8_t flush = (up ? game.altitude : game.altitude + (CELL_SIZE - 1)) & -CELL_SIZE;
  const uint8_t row = ROW_OF (flush) + (up ? -1 : 1);
  const int8_t beyond = (int8_t) (wanted - flush);
  uint8_t left, right;

  if (up ? beyond >= 0 : beyond <= 0)
    {
      game.altitude = wanted;
      return;
    }
  if (row >= CAVE_ROWS)
    {
      game.altitude = flush;
      return;
    }

  left = cell_at (game.ship_column, row);
  right = cell_at (game.ship_column + 1, row);
  if (left < CELL_SOLID && right < CELL_SOLID)
    game.altitude = wanted;
  else if (game.altitude != flush)
    game.altitude = flush;
  else if (left == CELL_ROCK && right == CELL_ROCK)
    life_lose (CAUSE_ROCK);
  else
    collide (left, right);
}
