/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/chart.h"

#include <string.h>

#include "rules/host.h"
#include "rules/parts.h"

static bool
is_open (uint8_t column, int row)
{
  return row >= 0 && row < CAVE_ROWS && !cell_is_solid (column, row);
}

/* So a ship between two rows that is near enough to the station is still so on one of them. */
G_STATIC_ASSERT (2 * STATION_SLACK == CELL_SIZE);

static void
chart_spot (KarstChart *chart, uint8_t column, int row)
{
  const int spot = KARST_SPOT (column, row);
  const bool up = is_open (column, row - 1) && is_open (column + 1, row - 1);
  const bool down = is_open (column, row + 1) && is_open (column + 1, row + 1);

  chart->moves[spot] = (is_open (column + 2, row) ? KEY_RIGHT : 0)
                       | (is_open (column - 1, row) ? KEY_LEFT : 0) | (up ? KEY_UP : 0)
                       | (down ? KEY_DOWN : 0);
  if (cave.has_station && IS_NEAR (column, cave.station_column, COLUMN_SLACK, COLUMN_SLACK)
      && ABS (row * CELL_SIZE - cave.station_altitude) <= STATION_SLACK)
    chart->flags[spot] |= KARST_SPOT_STATION;
  if (cave.court.width && IS_NEAR (column, cave.court.dock.column, COLUMN_SLACK, COLUMN_SLACK)
      && row == cave.court.dock.row)
    chart->flags[spot] |= KARST_SPOT_DOCK;
  if (row * CELL_SIZE >= EXIT_ALTITUDE && IS_NEAR (column, EXIT_COLUMN, COLUMN_SLACK, COLUMN_SLACK))
    chart->flags[spot] |= KARST_SPOT_EXIT;

  body = (Body){ column, column + 1, row * CELL_SIZE, row * CELL_SIZE + CELL_SIZE - 1 };
  for (int i = 0; i < cave.n_workers; i++)
    if (worker_in_ship_reach (cave.workers[i].column, cave.workers[i].row))
      chart->workers[spot] |= 1 << i;
}

KarstChart *
karst_chart_new (const Cave *level, const Game *state)
{
  KarstChart *chart = g_new0 (KarstChart, 1);

  chart->level = *level;
  host_remove_broken (state, &chart->level);
  cave_in_play = &chart->level;
  memset (&game, 0, sizeof game);
  for (int spot = 0; spot < KARST_SPOTS; spot++)
    chart_spot (chart, spot % CAVE_COLUMNS, spot / CAVE_COLUMNS);
  return chart;
}

KarstChart *
karst_chart_new_opened (const Cave *level)
{
  const Court *court = &level->court;
  Game state = { 0 };

  for (int row = court->row; row < court->row + court->height; row++)
    for (int x = 0; x < court->width; x++)
      state.broken[row][x / 8] |= 1 << x % 8;

  g_autoptr (KarstChart) chart = court->width ? karst_chart_new (level, &state) : NULL;

  return chart != NULL && memcmp (chart->level.map, level->map, sizeof level->map) != 0
             ? g_steal_pointer (&chart)
             : NULL;
}

void
karst_chart_free (KarstChart *chart)
{
  g_clear_pointer (&chart->paths, karst_footpaths_free);
  g_free (chart);
}

void
karst_chart_add_footpaths (KarstChart *chart)
{
  const KarstSpotCosts reach = karst_chart_distances (chart, KARST_START_SPOT);

  chart->paths = karst_footpaths_new ();
  for (int spot = 0; spot < KARST_SPOTS; spot++)
    {
      const uint8_t column = spot % CAVE_COLUMNS, row = spot / CAVE_COLUMNS;
      const int first = reach.at[spot] < KARST_FAR
                            ? karst_footpaths_add_landing (chart->paths, &chart->level, column, row)
                            : -1;

      if (first >= 0 && chart->level.n_workers > 0)
        {
          g_autofree int32_t *to_ship = karst_footpaths_to_ship (chart->paths, column, row);

          chart->fetched[spot] = karst_footpaths_fetch (chart->paths, first, to_ship);
        }
    }
}

KarstRegion
karst_chart_find_passages (const KarstChart *chart)
{
  KarstRegion region = { 0 };

  cave_in_play = &chart->level;
  memset (&game, 0, sizeof game);
  for (int spot = 0; spot < KARST_SPOTS; spot++)
    region.cells[spot / CAVE_COLUMNS][spot % CAVE_COLUMNS] =
        is_open (spot % CAVE_COLUMNS, spot / CAVE_COLUMNS);
  for (const Ladder *ladder = cave.ladders; ladder < cave.ladders + cave.n_ladders; ladder++)
    {
      const KarstRegion rungs = karst_region_box ((KarstBox){
          ladder->x / CELL_SIZE, ladder->y / CELL_SIZE, 2, ladder->tall / CELL_SIZE + 2 });

      karst_region_unite (&region, &rungs);
    }
  return region;
}

void
karst_costs_clear (KarstSpotCosts *costs)
{
  for (int spot = 0; spot < KARST_SPOTS; spot++)
    costs->at[spot] = KARST_FAR;
}

/* Passes the cost of @source on to @target, along whichever move joins them in the wanted sense. */
static inline bool
relax (const KarstChart *chart, int32_t *at, bool from, int source, int target, int key, int back,
       int cost)
{
  if (at[source] + cost >= at[target]
      || !(from ? chart->moves[source] & key : chart->moves[target] & back))
    return false;
  at[target] = at[source] + cost;
  return true;
}

/* Sweeps right and left round the ring, settling each column from top to bottom as it goes. */
static void
spread (const KarstChart *chart, int32_t *at, bool from, int column_cost, int row_cost)
{
  for (bool changed = true; changed;)
    {
      changed = false;
      for (int k = 0; k < 2 * CAVE_COLUMNS; k++)
        {
          const bool right = k < CAVE_COLUMNS;
          const int column = right ? k : 2 * CAVE_COLUMNS - 1 - k;

          for (int spot = column; spot < KARST_SPOTS - CAVE_COLUMNS; spot += CAVE_COLUMNS)
            changed |=
                relax (chart, at, from, spot, spot + CAVE_COLUMNS, KEY_DOWN, KEY_UP, row_cost);
          for (int row = CAVE_ROWS - 1; row >= 0; row--)
            {
              const int spot = KARST_SPOT (column, row);

              if (row > 0)
                changed |=
                    relax (chart, at, from, spot, spot - CAVE_COLUMNS, KEY_UP, KEY_DOWN, row_cost);
              changed |=
                  relax (chart, at, from, spot, KARST_SPOT (column + (right ? 1 : -1), row),
                         right ? KEY_RIGHT : KEY_LEFT, right ? KEY_LEFT : KEY_RIGHT, column_cost);
            }
        }
    }
}

void
karst_chart_spread_from (const KarstChart *chart, KarstSpotCosts *costs, int column, int row)
{
  spread (chart, costs->at, true, column, row);
}

void
karst_chart_spread_to (const KarstChart *chart, KarstSpotCosts *costs, int column, int row)
{
  spread (chart, costs->at, false, column, row);
}

void
karst_chart_spread_fuel (const KarstChart *chart, KarstSpotCosts *costs, bool from)
{
  const int range = chart->level.tank * COLUMNS_PER_FUEL;

  for (bool refilled = true; refilled;)
    {
      refilled = false;
      spread (chart, costs->at, from, 1, 0);
      for (int spot = 0; spot < KARST_SPOTS; spot++)
        if (costs->at[spot] > range)
          costs->at[spot] = KARST_FAR;
        else if ((chart->flags[spot] & KARST_SPOT_STATION) && costs->at[spot] > 0)
          {
            costs->at[spot] = 0;
            refilled = true;
          }
    }
}

KarstSpotCosts
karst_chart_distances (const KarstChart *chart, int spot)
{
  KarstSpotCosts costs;

  karst_costs_clear (&costs);
  costs.at[spot] = 0;
  karst_chart_spread_from (chart, &costs, 1, 0);
  return costs;
}
