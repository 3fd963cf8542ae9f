/* SPDX-License-Identifier: MIT */

#include "rules/parts.h"

void
fuel_burn (void)
{
  if (game.fuel_fraction >= game.column_cost)
    {
      game.fuel_fraction -= game.column_cost;
      return;
    }
  game.fuel--;
  game.fuel_fraction = FULL_FRACTION;
}

void
fill_up (void)
{
  game.fuel = cave->tank;
  game.fuel_fraction = FULL_FRACTION;
  game.shield = FULL_SHIELD;
  game.shield_fraction = FULL_FRACTION;
}

static bool
is_at_station (void)
{
  const Berth *station = cave->stations;

  for (uint8_t left = cave->n_stations; left; left--, station++)
    if (IS_NEAR (game.ship_column, station->column, COLUMN_SLACK, COLUMN_SLACK)
        && IS_NEAR (game.altitude, station->altitude, STATION_SLACK, STATION_SLACK))
      return true;
  return false;
}

void
station_check (void)
{
  if (game.fuel >= cave->tank || !is_at_station ())
    return;

  fill_up ();
  game.events |= EVENT_REFILL;
  hold_begin (HOLD_REFILL, REFILL_TICKS);
}
