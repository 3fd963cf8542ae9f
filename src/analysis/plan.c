/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/plan.h"

/* The columns that a plan keeps in hand for dodging, where it can. */
#define SPARE_RANGE 24

#define NO_SPOT (-1)

typedef struct
{
  const KarstNeeds *needs;
  const KarstChart *chart;
  GArray *legs;

  /* How things stand after the legs so far. */
  KarstSpotCosts distances;
  int saved, range;
} Planner;

typedef struct
{
  KarstLegKind kind;
  int32_t need_after; /* KARST_FAR if there is nothing to do */
} Task;

static void
add_leg (Planner *planner, KarstLegKind kind, int spot, uint8_t worker)
{
  g_array_set_size (planner->legs, planner->legs->len + 1);

  KarstLeg *leg = &g_array_index (planner->legs, KarstLeg, planner->legs->len - 1);

  leg->kind = kind;
  leg->worker = worker;
  leg->spot = spot;
  planner->saved |= worker;
}

static bool
ends_with (const Planner *planner, KarstLegKind kind)
{
  const GArray *legs = planner->legs;

  return legs->len > 0 && g_array_index (legs, KarstLeg, legs->len - 1).kind == kind;
}

static bool
has_touched_all (const Planner *planner)
{
  return planner->needs->errand == KARST_ERRAND_TOUCH
         && planner->saved == planner->chart->level.all_workers;
}

/* The nearest first. */
static void
add_walks (Planner *planner, int spot)
{
  const Cave *level = &planner->chart->level;
  const int wanted = planner->needs->walks[0][spot] & ~planner->saved;
  const int column = karst_spot_cell (spot).column;

  add_leg (planner, KARST_LEG_LAND, spot, 0);
  for (int distance = 0; distance <= CAVE_COLUMNS / 2; distance++)
    for (int i = 0; i < level->n_workers; i++)
      if ((wanted & 1 << i) && ABS ((int8_t) (level->workers[i].column - column)) == distance)
        add_leg (planner, KARST_LEG_WALK, spot, 1 << i);
  if (!has_touched_all (planner))
    add_leg (planner, KARST_LEG_BOARD, spot, 0);
}

static Task
find_task (const Planner *planner, int spot)
{
  const KarstNeeds *needs = planner->needs;
  const KarstChart *chart = planner->chart;
  const int saved = planner->saved;
  const int by_ship = chart->workers[spot] & ~saved, on_foot = needs->walks[0][spot] & ~saved;

  if (by_ship != 0 || on_foot != 0)
    return (Task){ by_ship != 0 ? KARST_LEG_WORKER : KARST_LEG_LAND,
                   needs->range[0][saved | by_ship | on_foot].at[spot] };
  if (saved == chart->level.all_workers && (chart->flags[spot] & KARST_SPOT_EXIT))
    return (Task){ KARST_LEG_EXIT, 0 };
  if (needs->n_charts > 1 && karst_atlas_leads_on (needs->atlas, 0, spot))
    return (Task){ KARST_LEG_DOCK, needs->range[1][saved].at[spot] };
  return (Task){ .need_after = KARST_FAR };
}

static int
find_nearest_task (const Planner *planner, int spare)
{
  const int32_t *distances = planner->distances.at;
  int nearest = NO_SPOT;

  for (int spot = 0; spot < KARST_SPOTS; spot++)
    if (find_task (planner, spot).need_after <= planner->range - spare - distances[spot]
        && (nearest == NO_SPOT || distances[spot] < distances[nearest]))
      nearest = spot;
  return nearest;
}

/* Goes to the nearest task from which the rest can be done with @spare left, if there is one. */
static bool
go_to_task (Planner *planner, int spare)
{
  const int spot = find_nearest_task (planner, spare);

  if (spot == NO_SPOT)
    return false;

  const KarstLegKind kind = find_task (planner, spot).kind;
  const int by_ship = planner->chart->workers[spot] & ~planner->saved;
  const int first_by_ship = by_ship & -by_ship;

  planner->range -= planner->distances.at[spot];
  planner->distances = karst_chart_distances (planner->chart, spot);
  if (kind == KARST_LEG_LAND)
    add_walks (planner, spot);
  else
    add_leg (planner, kind, spot, first_by_ship);
  return true;
}

/* The ship may then set off with a full tank from any station that it can get to, even by way of
 * others. */
static bool
go_to_station (Planner *planner)
{
  const KarstChart *chart = planner->chart;
  const KarstSpotCosts *need = &planner->needs->range[0][planner->saved];
  const int full = ask_full_range (&chart->level);
  KarstSpotCosts spent = planner->distances;
  bool any = false;

  for (int spot = 0; spot < KARST_SPOTS; spot++)
    spent.at[spot] = MIN (spent.at[spot] + full - planner->range, KARST_FAR);
  karst_chart_spread_fuel (chart, &spent, KARST_OUTWARD, full);
  for (int spot = 0; spot < KARST_SPOTS; spot++)
    if ((chart->flags[spot] & KARST_SPOT_STATION) && spent.at[spot] == 0 && need->at[spot] == 0)
      any = true;
    else
      spent.at[spot] = KARST_FAR;
  if (!any)
    return false;

  karst_chart_spread (chart, &spent, KARST_OUTWARD, 1, 0);
  planner->distances = spent;
  planner->range = full;
  add_leg (planner, KARST_LEG_STATION, NO_SPOT, 0);
  return true;
}

static bool
go_on (Planner *planner)
{
  return go_to_task (planner, SPARE_RANGE)
         || (!ends_with (planner, KARST_LEG_STATION) && go_to_station (planner))
         || go_to_task (planner, 0);
}

static bool
choose_legs (Planner *planner)
{
  while (!ends_with (planner, KARST_LEG_DOCK) && !ends_with (planner, KARST_LEG_EXIT)
         && !has_touched_all (planner))
    if (!go_on (planner))
      return false;
  return true;
}

static bool
can_end_flight (const KarstChart *chart, const KarstLeg *leg, int spot)
{
  switch (leg->kind)
    {
    case KARST_LEG_WORKER:
      return chart->workers[spot] & leg->worker;
    case KARST_LEG_STATION:
      return chart->flags[spot] & KARST_SPOT_STATION;
    case KARST_LEG_DOCK:
      return chart->flags[spot] & KARST_SPOT_DOCK;
    case KARST_LEG_EXIT:
      return chart->flags[spot] & KARST_SPOT_EXIT;
    case KARST_LEG_LAND:
    case KARST_LEG_WALK:
    case KARST_LEG_BOARD:
      return spot == leg->spot;
    }
  g_assert_not_reached ();
}

static int32_t
need_after_flight (const Planner *planner, const KarstLeg *leg, const KarstLeg *next, int spot)
{
  if (leg->kind == KARST_LEG_DOCK)
    return planner->needs->range[1][planner->saved].at[spot];
  return next != NULL ? next->need.at[spot] : 0;
}

static void
measure_flight (const Planner *planner, KarstLeg *leg, const KarstLeg *next)
{
  const KarstChart *chart = planner->chart;
  const int full = ask_full_range (&chart->level);

  karst_costs_clear (&leg->need);
  karst_costs_clear (&leg->guide);
  for (int spot = 0; spot < KARST_SPOTS; spot++)
    if (can_end_flight (chart, leg, spot) && need_after_flight (planner, leg, next, spot) <= full)
      {
        leg->need.at[spot] = need_after_flight (planner, leg, next, spot);
        leg->guide.at[spot] = next != NULL ? next->guide.at[spot] : 0;
      }

  if (leg->kind == KARST_LEG_STATION)
    karst_chart_spread_fuel (chart, &leg->need, KARST_HOMEWARD, full);
  else
    karst_chart_spread (chart, &leg->need, KARST_HOMEWARD, 1, 0);
  karst_chart_spread (chart, &leg->guide, KARST_HOMEWARD, KARST_GUIDE_COLUMN,
                      CELL_SIZE * KARST_GUIDE_PIXEL);
}

static void
measure_walk (const KarstFootpaths *paths, KarstLeg *leg, const KarstLeg *next)
{
  if (next != NULL)
    {
      leg->need = next->need;
      leg->guide = next->guide;
    }
  if (leg->kind == KARST_LEG_BOARD)
    leg->on_foot = karst_footpaths_to_ship (paths, karst_spot_cell (leg->spot));
  else
    leg->on_foot =
        karst_footpaths_to_worker (paths, leg->worker, next != NULL ? next->on_foot : NULL);
}

/* From the last to the first, as each leg's measures build on the next one's. */
static bool
measure_legs (const Planner *planner, const KarstDeadline *deadline)
{
  const KarstLeg *next = NULL;

  for (guint i = planner->legs->len; i-- > 0;)
    {
      KarstLeg *leg = &g_array_index (planner->legs, KarstLeg, i);

      if (karst_deadline_has_passed (deadline))
        return false;
      if (leg->kind == KARST_LEG_WALK || leg->kind == KARST_LEG_BOARD)
        measure_walk (planner->chart->paths, leg, next);
      else
        measure_flight (planner, leg, next);
      next = leg;
    }
  return true;
}

static void
clear_leg (gpointer leg)
{
  g_free (((KarstLeg *) leg)->on_foot);
}

GArray *
karst_plan_new (const KarstNeeds *needs, const Game *state, const KarstDeadline *deadline)
{
  g_autoptr (GArray) legs = g_array_new (FALSE, TRUE, sizeof (KarstLeg));
  const KarstChart *chart = needs->atlas->charts[0];
  Planner planner = {
    .needs = needs,
    .chart = chart,
    .legs = legs,
    .distances = karst_chart_distances (chart, karst_spot_of_ship (state)),
    .saved = state->workers_saved,
    .range = ask_range (state),
  };

  g_array_set_clear_func (legs, clear_leg);
  if (!choose_legs (&planner) || !measure_legs (&planner, deadline))
    return NULL;
  return g_steal_pointer (&legs);
}
