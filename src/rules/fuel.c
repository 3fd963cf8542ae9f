/* SPDX-License-Identifier: MIT */

#include "rules/parts.h"

void
fuel_burn (void)
{
  if (game.fuel_fraction < COLUMN_COST)
    game.fuel--;
  game.fuel_fraction -= COLUMN_COST;
}

void
fill_up (void)
{
  game.fuel = cave->tank;
  game.fuel_fraction = FULL_FRACTION;
  game.shield = FULL_SHIELD;
  game.shield_fraction = FULL_FRACTION;
}

void
station_check (void)
{
  if (!cave->has_station || game.fuel >= cave->tank
      || !IS_NEAR (game.ship_column, cave->station_column, COLUMN_SLACK, COLUMN_SLACK)
      || !IS_NEAR (game.altitude, cave->station_altitude, STATION_SLACK, STATION_SLACK))
    return;

  fill_up ();
  game.events |= EVENT_REFILL;
  hold_begin (HOLD_REFILL, REFILL_TICKS);
}
