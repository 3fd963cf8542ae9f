/* SPDX-License-Identifier: MIT */

#include "rules/parts.h"

PER_THREAD Body body;

void
body_locate (void)
{
  if (IS_ON_FOOT ())
    {
      body.left = pilot_column (LEFT_PROBE);
      body.right = pilot_column (RIGHT_PROBE);
      body.top = game.pilot.y;
      body.bottom = game.pilot.y + (PILOT_SIZE - 1);
    }
  else
    {
      body.left = game.ship_column;
      body.right = game.ship_column + 1;
      body.top = game.altitude;
      body.bottom = game.altitude + (CELL_SIZE - 1);
    }
}

bool
body_touches (uint8_t column, uint8_t y)
{
  if (column != body.left && column != body.right)
    return false;
  return y <= body.bottom && (uint8_t) (y + CELL_SIZE) > body.top;
}

bool
body_is_in (const Berth *berth)
{
  const uint8_t y = berth->y;

  return ((uint8_t) (body.left - berth->column) < SHIP_COLUMNS || body.right == berth->column)
         && y <= body.bottom && (uint8_t) (y + 2 * CELL_SIZE) > body.top;
}
