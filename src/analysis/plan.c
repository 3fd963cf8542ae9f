/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/plan.h"

#include <string.h>

/* The columns that a plan keeps in hand for dodging, where it can. */
#define SPARE_RANGE 24

#define PAD_WIDTH 8

typedef struct
{
  const KarstSurvey *survey;
  const KarstChart *chart;
  int all_workers;
  bool uses_court;
  uint8_t fetched[2][KARST_SPOTS]; /* by chart: those that the plan may send the pilot for */
  KarstSpotCosts *need[2]; /* by chart and by the set of workers saved: the range to finish */

  GArray *legs;
  int spot, saved, range;
} Planner;

int
karst_game_range (const Game *state)
{
  return state->fuel == 0 ? 0
                          : (state->fuel - 1) * COLUMNS_PER_FUEL
                                + state->fuel_fraction * COLUMNS_PER_FUEL / 256 + 1;
}

/* Each set's costs follow from those of the larger sets. */
static void
work_out_needs (Planner *planner, int phase)
{
  const KarstChart *chart = planner->survey->charts[phase];
  KarstSpotCosts *need = planner->need[phase];

  for (int saved = planner->all_workers; saved >= 0; saved--)
    {
      if ((saved & planner->saved) != planner->saved)
        continue;
      for (int spot = 0; spot < KARST_SPOTS; spot++)
        {
          const int more = saved | chart->workers[spot] | planner->fetched[phase][spot];
          int32_t cost = more != saved ? need[more].at[spot] : KARST_FAR;

          if (saved == planner->all_workers && (chart->flags[spot] & KARST_SPOT_EXIT))
            cost = 0;
          if (phase == 0 && planner->uses_court && (chart->flags[spot] & KARST_SPOT_DOCK))
            cost = MIN (cost, planner->need[1][saved].at[spot]);
          need[saved].at[spot] = cost;
        }
      karst_chart_spread_fuel (chart, &need[saved], false);
    }
}

/* The pilot is slow and cannot dodge. So if @choosy, it is sent only for workers that the ship
 * cannot reach, and only from the nearest pads. */
static void
allow_walks (Planner *planner, int phase, bool choosy)
{
  const KarstChart *chart = planner->survey->charts[phase];
  const KarstSpotCosts reach = karst_chart_distances (chart, planner->spot);

  memcpy (planner->fetched[phase], chart->fetched, KARST_SPOTS);
  for (int i = 0; choosy && i < chart->level.n_workers; i++)
    {
      const uint8_t column = chart->level.workers[i].column;
      int nearest = CAVE_COLUMNS;

      for (int spot = 0; spot < KARST_SPOTS; spot++)
        if (reach.at[spot] < KARST_FAR && (chart->workers[spot] & 1 << i))
          nearest = -CAVE_COLUMNS;
        else if (chart->fetched[spot] & 1 << i)
          nearest = MIN (nearest, ABS ((int8_t) (column - spot)));
      for (int spot = 0; spot < KARST_SPOTS; spot++)
        if (ABS ((int8_t) (column - spot)) > nearest + PAD_WIDTH)
          planner->fetched[phase][spot] &= ~(1 << i);
    }
}

/* Tries the plainest kinds of route first. */
static bool
is_feasible (Planner *planner)
{
  for (int kind = 0; kind < 4; kind++)
    {
      planner->uses_court = kind % 2;
      if (planner->uses_court && planner->survey->charts[1] == NULL)
        continue;
      for (int phase = planner->uses_court; phase >= 0; phase--)
        {
          allow_walks (planner, phase, kind < 2);
          work_out_needs (planner, phase);
        }
      if (planner->need[0][planner->saved].at[planner->spot] <= planner->range)
        return true;
    }
  return false;
}

static void
add_leg (Planner *planner, KarstLegKind kind, uint8_t worker)
{
  g_array_set_size (planner->legs, planner->legs->len + 1);

  KarstLeg *leg = &g_array_index (planner->legs, KarstLeg, planner->legs->len - 1);

  leg->kind = kind;
  leg->worker = worker;
  leg->spot = planner->spot;
  planner->saved |= worker;
}

/* The nearest first. */
static void
add_walks (Planner *planner)
{
  const Cave *level = &planner->chart->level;
  const int fetched = planner->fetched[0][planner->spot];

  add_leg (planner, KARST_LEG_LAND, 0);
  for (int distance = 0; distance <= CAVE_COLUMNS / 2; distance++)
    for (int i = 0; i < level->n_workers; i++)
      if ((fetched & ~planner->saved & 1 << i)
          && ABS ((int8_t) (level->workers[i].column - planner->spot)) == distance)
        add_leg (planner, KARST_LEG_WALK, 1 << i);
  add_leg (planner, KARST_LEG_BOARD, 0);
}

/* What there is to do at @spot, and the range needed afterwards. */
static int32_t
find_task (const Planner *planner, int spot, KarstLegKind *kind)
{
  const KarstChart *chart = planner->chart;
  const int saved = planner->saved;

  *kind = chart->workers[spot] & ~saved ? KARST_LEG_WORKER : KARST_LEG_LAND;
  if ((chart->workers[spot] | planner->fetched[0][spot]) & ~saved)
    return planner->need[0][saved | chart->workers[spot] | planner->fetched[0][spot]].at[spot];
  *kind = KARST_LEG_EXIT;
  if (saved == planner->all_workers && (chart->flags[spot] & KARST_SPOT_EXIT))
    return 0;
  *kind = KARST_LEG_DOCK;
  return planner->uses_court && (chart->flags[spot] & KARST_SPOT_DOCK)
             ? planner->need[1][saved].at[spot]
             : KARST_FAR;
}

/* Goes to the nearest task, or to the station, from which the rest can be done with @spare left. */
static bool
go_on (Planner *planner, const KarstSpotCosts *distances, bool to_station, int spare)
{
  const KarstChart *chart = planner->chart;
  KarstLegKind kind = KARST_LEG_STATION;
  int best = -1;

  for (int spot = 0; spot < KARST_SPOTS; spot++)
    {
      const int32_t after = !to_station ? find_task (planner, spot, &kind)
                            : chart->flags[spot] & KARST_SPOT_STATION
                                ? planner->need[0][planner->saved].at[spot]
                                : KARST_FAR;

      if (after <= planner->range - spare - distances->at[spot]
          && (best < 0 || distances->at[spot] < distances->at[best]))
        best = spot;
    }
  if (best < 0)
    return false;

  const int by_ship = chart->workers[best] & ~planner->saved;

  planner->spot = best;
  planner->range =
      to_station ? chart->level.tank * COLUMNS_PER_FUEL : planner->range - distances->at[best];
  if (to_station)
    add_leg (planner, KARST_LEG_STATION, 0);
  else if (find_task (planner, best, &kind) < KARST_FAR && kind == KARST_LEG_LAND)
    add_walks (planner);
  else
    add_leg (planner, kind, by_ship & -by_ship);
  return true;
}

static bool
choose_legs (Planner *planner)
{
  for (KarstLegKind last = KARST_LEG_BOARD; last < KARST_LEG_DOCK;
       last = g_array_index (planner->legs, KarstLeg, planner->legs->len - 1).kind)
    {
      const KarstSpotCosts distances = karst_chart_distances (planner->chart, planner->spot);

      if (!go_on (planner, &distances, false, SPARE_RANGE)
          && (last == KARST_LEG_STATION || !go_on (planner, &distances, true, 0))
          && !go_on (planner, &distances, false, 0))
        return false;
    }
  return true;
}

static bool
ends_leg (const KarstChart *chart, const KarstLeg *leg, int spot)
{
  static const uint8_t flags[] = { [KARST_LEG_STATION] = KARST_SPOT_STATION,
                                   [KARST_LEG_DOCK] = KARST_SPOT_DOCK,
                                   [KARST_LEG_EXIT] = KARST_SPOT_EXIT };

  if (leg->kind == KARST_LEG_WORKER)
    return chart->workers[spot] & leg->worker;
  return flags[leg->kind] != 0 ? chart->flags[spot] & flags[leg->kind] : spot == leg->spot;
}

static void
measure_walk (const KarstChart *chart, KarstLeg *leg)
{
  leg->need = leg[1].need;
  leg->guide = leg[1].guide;
  leg->on_foot = leg->kind == KARST_LEG_BOARD
                     ? karst_footpaths_to_ship (chart->paths, leg->spot % CAVE_COLUMNS,
                                                leg->spot / CAVE_COLUMNS)
                     : karst_footpaths_to_worker (chart->paths, leg->worker, leg[1].on_foot);
}

static void
measure_flight (const Planner *planner, KarstLeg *leg)
{
  const KarstChart *chart = planner->chart;

  karst_costs_clear (&leg->need);
  karst_costs_clear (&leg->guide);
  for (int spot = 0; spot < KARST_SPOTS; spot++)
    {
      if (!ends_leg (chart, leg, spot))
        continue;

      const int32_t need = leg->kind == KARST_LEG_EXIT   ? 0
                           : leg->kind == KARST_LEG_DOCK ? planner->need[1][planner->saved].at[spot]
                                                         : leg[1].need.at[spot];

      if (need > chart->level.tank * COLUMNS_PER_FUEL)
        continue;
      leg->need.at[spot] = leg->kind == KARST_LEG_STATION ? 0 : need;
      leg->guide.at[spot] = leg->kind < KARST_LEG_DOCK ? leg[1].guide.at[spot] : 0;
    }
  karst_chart_spread_to (chart, &leg->need, 1, 0);
  karst_chart_spread_to (chart, &leg->guide, KARST_GUIDE_COLUMN, CELL_SIZE * KARST_GUIDE_PIXEL);
}

static void
clear_leg (gpointer leg)
{
  g_free (((KarstLeg *) leg)->on_foot);
}

/* A worker without whom the level could be finished; else the last of several; else the exit. */
static KarstObstacle
find_obstacle (const Planner *planner)
{
  for (int several = 0; several < 2; several++)
    for (int i = 0; i < planner->chart->level.n_workers; i++)
      if (planner->need[0][planner->saved | (several ? (2 << i) - 1 : 1 << i)].at[planner->spot]
          <= planner->range)
        return (KarstObstacle){ i, false };
  return (KarstObstacle){ -1, false };
}

GArray *
karst_plan_new (const KarstSurvey *survey, const Game *state, KarstObstacle *obstacle)
{
  const int all_workers = survey->charts[0]->level.all_workers;
  g_autofree KarstSpotCosts *needs = g_new (KarstSpotCosts, 2 * (all_workers + 1));
  g_autoptr (GArray) legs = g_array_new (FALSE, TRUE, sizeof (KarstLeg));
  Planner planner = {
    .survey = survey,
    .chart = survey->charts[0],
    .all_workers = all_workers,
    .need = { needs, needs + all_workers + 1 },
    .legs = legs,
    .spot = KARST_SPOT (state->ship_column, state->altitude / CELL_SIZE),
    .saved = state->workers_saved,
    .range = karst_game_range (state),
  };

  g_array_set_clear_func (legs, clear_leg);
  if (!is_feasible (&planner))
    {
      *obstacle = find_obstacle (&planner);
      return NULL;
    }
  if (!choose_legs (&planner))
    g_array_set_size (legs, 0);
  for (guint i = legs->len; i-- > 0;)
    {
      KarstLeg *leg = &g_array_index (legs, KarstLeg, i);

      if (leg->kind == KARST_LEG_WALK || leg->kind == KARST_LEG_BOARD)
        measure_walk (planner.chart, leg);
      else
        measure_flight (&planner, leg);
    }
  return g_steal_pointer (&legs);
}
