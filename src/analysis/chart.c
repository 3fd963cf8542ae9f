/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/chart.h"

#include "analysis/districts.h"

/* So a ship between two rows that is near enough to a station is still so on one of them. */
G_STATIC_ASSERT (2 * STATION_SLACK == CELL_SIZE);

typedef struct
{
  const uint8_t *moves;
  int32_t *costs;
  KarstSense sense;
  int column_cost, row_cost;
} Spread;

static void
chart_spot (KarstChart *chart, int spot)
{
  const KarstCell cell = karst_spot_cell (spot);
  const Surroundings found =
      ask_ship (&chart->level, &chart->state, cell.column, cell.row * CELL_SIZE);

  chart->moves[spot] = found.moves;
  chart->workers[spot] = found.workers;
  chart->flags[spot] = (found.refills ? KARST_SPOT_STATION : 0)
                       | (found.docks ? KARST_SPOT_DOCK : 0) | (found.exits ? KARST_SPOT_EXIT : 0);
}

/* A ship that starts in a wall cannot come back into it from the row below, but it can dip far
 * enough to dock without ever leaving. */
static void
extend_dock_into_walls (KarstChart *chart)
{
  for (int spot = 0, below = CAVE_COLUMNS; below < KARST_SPOTS; spot++, below++)
    if ((chart->moves[spot] & KEY_DOWN) && !(chart->moves[below] & KEY_UP))
      chart->flags[spot] |= chart->flags[below] & KARST_SPOT_DOCK;
}

KarstChart *
karst_chart_new (const Cave *level, const Game *state)
{
  KarstChart *chart = g_new0 (KarstChart, 1);

  chart->level = *level;
  chart->state = *state;
  for (int spot = 0; spot < KARST_SPOTS; spot++)
    chart_spot (chart, spot);
  extend_dock_into_walls (chart);
  return chart;
}

void
karst_chart_free (KarstChart *chart)
{
  g_clear_pointer (&chart->paths, karst_footpaths_free);
  g_free (chart);
}

/* The stand at which the pilot steps out, or KARST_NOWHERE. */
static uint32_t
land_and_explore (KarstChart *chart, int spot)
{
  const KarstCell cell = karst_spot_cell (spot);
  Pilot pilot;

  if (!ask_landing (&chart->level, &chart->state, cell.column, cell.row * CELL_SIZE, &pilot))
    return KARST_NOWHERE;
  return karst_footpaths_explore (chart->paths, &chart->level, &chart->state, &pilot);
}

void
karst_chart_add_footpaths (KarstChart *chart)
{
  const KarstSpotCosts reach = karst_chart_distances (chart, karst_spot_of_ship (&chart->state));
  uint32_t landings[KARST_SPOTS];

  chart->paths = karst_footpaths_new ();
  for (int spot = 0; spot < KARST_SPOTS; spot++)
    landings[spot] = reach.at[spot] < KARST_FAR ? land_and_explore (chart, spot) : KARST_NOWHERE;

  g_autoptr (KarstDistricts) districts = karst_districts_new (chart->paths);

  for (int spot = 0; spot < KARST_SPOTS; spot++)
    {
      if (landings[spot] != KARST_NOWHERE)
        chart->touched[spot] = karst_districts_touch (districts, landings[spot]);
      if (chart->touched[spot] != 0)
        chart->fetched[spot] =
            karst_districts_fetch (districts, landings[spot], karst_spot_cell (spot));
    }
}

bool
karst_chart_is_solid (const KarstChart *chart, int column, int row)
{
  return ask_is_solid (&chart->level, &chart->state, column, row);
}

void
karst_costs_clear (KarstSpotCosts *costs)
{
  for (int spot = 0; spot < KARST_SPOTS; spot++)
    costs->at[spot] = KARST_FAR;
}

/* Passes the cost of @source on to its neighbour @target, which lies in the direction of @key and
 * has it in that of @back. Gives whether that lowered anything. */
static inline bool
pass_on (const Spread *spread, int source, int target, int key, int back, int cost)
{
  if (spread->costs[source] + cost >= spread->costs[target])
    return false;
  if (spread->sense == KARST_OUTWARD ? !(spread->moves[source] & key)
                                     : !(spread->moves[target] & back))
    return false;
  spread->costs[target] = spread->costs[source] + cost;
  return true;
}

static inline bool
settle_column (const Spread *spread, int column)
{
  const int top = karst_spot_at (column, 0), bottom = karst_spot_at (column, CAVE_ROWS - 1);
  bool lowered = false;

  for (int spot = top; spot < bottom; spot += CAVE_COLUMNS)
    lowered |= pass_on (spread, spot, spot + CAVE_COLUMNS, KEY_DOWN, KEY_UP, spread->row_cost);
  for (int spot = bottom; spot > top; spot -= CAVE_COLUMNS)
    lowered |= pass_on (spread, spot, spot - CAVE_COLUMNS, KEY_UP, KEY_DOWN, spread->row_cost);
  return lowered;
}

/* Once round the ring, @step columns at a time. */
static inline bool
sweep (const Spread *spread, int step, int key, int back)
{
  bool lowered = false;

  for (int column = 0; ABS (column) < CAVE_COLUMNS; column += step)
    {
      lowered |= settle_column (spread, column);
      for (int row = 0; row < CAVE_ROWS; row++)
        lowered |= pass_on (spread, karst_spot_at (column, row), karst_spot_at (column + step, row),
                            key, back, spread->column_cost);
    }
  return lowered;
}

void
karst_chart_spread (const KarstChart *chart, KarstSpotCosts *costs, KarstSense sense,
                    int column_cost, int row_cost)
{
  const Spread spread = { chart->moves, costs->at, sense, column_cost, row_cost };

  for (bool lowered = true; lowered;)
    {
      lowered = sweep (&spread, 1, KEY_RIGHT, KEY_LEFT);
      lowered |= sweep (&spread, -1, KEY_LEFT, KEY_RIGHT);
    }
}

static void
drop_out_of_range (KarstSpotCosts *costs, int range)
{
  for (int spot = 0; spot < KARST_SPOTS; spot++)
    if (costs->at[spot] > range)
      costs->at[spot] = KARST_FAR;
}

/* Gives whether any station has newly come within range. */
static bool
refill (const KarstChart *chart, KarstSpotCosts *costs)
{
  bool any = false;

  for (int spot = 0; spot < KARST_SPOTS; spot++)
    if ((chart->flags[spot] & KARST_SPOT_STATION) && costs->at[spot] > 0
        && costs->at[spot] < KARST_FAR)
      {
        costs->at[spot] = 0;
        any = true;
      }
  return any;
}

void
karst_chart_spread_fuel (const KarstChart *chart, KarstSpotCosts *costs, KarstSense sense,
                         int range)
{
  do
    {
      karst_chart_spread (chart, costs, sense, 1, 0);
      drop_out_of_range (costs, range);
    }
  while (refill (chart, costs));
}

KarstSpotCosts
karst_chart_distances (const KarstChart *chart, int spot)
{
  KarstSpotCosts costs;

  karst_costs_clear (&costs);
  costs.at[spot] = 0;
  karst_chart_spread (chart, &costs, KARST_OUTWARD, 1, 0);
  return costs;
}
