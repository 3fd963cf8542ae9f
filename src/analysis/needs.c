/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/needs.h"

#include <string.h>

/* A landing this much further from a worker than the nearest is still a near one. */
#define PAD_WIDTH 8

static const Cave *
level_of (const KarstNeeds *needs)
{
  return &needs->atlas->charts[0]->level;
}

static bool
ends_errand (const KarstNeeds *needs, const KarstChart *chart, int saved, int spot)
{
  return saved == chart->level.all_workers
         && (needs->errand == KARST_ERRAND_TOUCH || (chart->flags[spot] & KARST_SPOT_EXIT));
}

/* The range needed after doing whatever there is to do at @spot. */
static int32_t
need_after_task (const KarstNeeds *needs, int index, int saved, int spot)
{
  const KarstChart *chart = needs->atlas->charts[index];
  const int more = saved | chart->workers[spot] | needs->walks[index][spot];
  int32_t need = more != saved ? needs->range[index][more].at[spot] : KARST_FAR;

  if (ends_errand (needs, chart, saved, spot))
    return 0;
  if (index + 1 < needs->n_charts && karst_atlas_leads_on (needs->atlas, index, spot))
    need = MIN (need, needs->range[index + 1][saved].at[spot]);
  return need;
}

/* Each set's needs follow from those of the larger sets, and from the next chart's. */
static bool
work_out_chart (KarstNeeds *needs, int index, int already_saved, const KarstDeadline *deadline)
{
  const KarstChart *chart = needs->atlas->charts[index];

  for (int saved = chart->level.all_workers; saved >= 0; saved--)
    {
      KarstSpotCosts *range = &needs->range[index][saved];

      if ((saved & already_saved) != already_saved)
        continue;
      if (karst_deadline_has_passed (deadline))
        return false;
      for (int spot = 0; spot < KARST_SPOTS; spot++)
        range->at[spot] = need_after_task (needs, index, saved, spot);
      karst_chart_spread_fuel (chart, range, KARST_HOMEWARD, ask_full_range (&chart->level));
    }
  return true;
}

static int
columns_to_worker (const KarstChart *chart, int spot, int worker)
{
  return ABS ((int8_t) (chart->level.workers[worker].column - karst_spot_cell (spot).column));
}

static bool
ship_can_rescue (const KarstChart *chart, const KarstSpotCosts *reach, int worker)
{
  for (int spot = 0; spot < KARST_SPOTS; spot++)
    if (reach->at[spot] < KARST_FAR && (chart->workers[spot] & 1 << worker))
      return true;
  return false;
}

static int
find_shortest_walk (const KarstChart *chart, const uint8_t *walks, int worker)
{
  int shortest = CAVE_COLUMNS;

  for (int spot = 0; spot < KARST_SPOTS; spot++)
    if (walks[spot] & 1 << worker)
      shortest = MIN (shortest, columns_to_worker (chart, spot, worker));
  return shortest;
}

/* The pilot is slow and dodges badly. So this leaves it only the workers that the ship cannot
 * reach, and only the nearest pads. */
static void
spare_pilot (const KarstChart *chart, uint8_t *walks)
{
  const KarstSpotCosts reach = karst_chart_distances (chart, karst_spot_of_ship (&chart->state));

  for (int worker = 0; worker < chart->level.n_workers; worker++)
    {
      const bool by_ship = ship_can_rescue (chart, &reach, worker);
      const int longest = find_shortest_walk (chart, walks, worker) + PAD_WIDTH;

      for (int spot = 0; spot < KARST_SPOTS; spot++)
        if (by_ship || columns_to_worker (chart, spot, worker) > longest)
          walks[spot] &= ~(1 << worker);
    }
}

static bool
is_enough (const KarstNeeds *needs, const Game *state, int saved)
{
  return needs->range[0][saved].at[karst_spot_of_ship (state)] <= ask_range (state);
}

/* Gives whether there is no call to try another kind of route. */
static bool
try_kind (KarstNeeds *needs, const Game *state, int n_charts, bool spares_pilot,
          const KarstDeadline *deadline)
{
  needs->n_charts = n_charts;
  for (int i = n_charts - 1; i >= 0; i--)
    {
      const KarstChart *chart = needs->atlas->charts[i];

      memcpy (needs->walks[i],
              needs->errand == KARST_ERRAND_TOUCH ? chart->touched : chart->fetched, KARST_SPOTS);
      if (spares_pilot)
        spare_pilot (chart, needs->walks[i]);
      needs->is_settled = work_out_chart (needs, i, state->workers_saved, deadline);
      if (!needs->is_settled)
        return true;
    }
  needs->are_met = is_enough (needs, state, state->workers_saved);
  return needs->are_met;
}

static bool
try_charts (KarstNeeds *needs, const Game *state, bool spares_pilot, const KarstDeadline *deadline)
{
  for (int n_charts = 1; n_charts <= needs->atlas->n_charts; n_charts++)
    if (try_kind (needs, state, n_charts, spares_pilot, deadline))
      return true;
  return false;
}

KarstNeeds *
karst_needs_new (const KarstAtlas *atlas, const Game *state, KarstErrand errand,
                 const KarstDeadline *deadline)
{
  KarstNeeds *needs = g_new0 (KarstNeeds, 1);

  needs->atlas = atlas;
  needs->errand = errand;
  for (int i = 0; i < atlas->n_charts; i++)
    needs->range[i] = g_new (KarstSpotCosts, level_of (needs)->all_workers + 1);
  if (!try_charts (needs, state, true, deadline))
    try_charts (needs, state, false, deadline);
  return needs;
}

void
karst_needs_free (KarstNeeds *needs)
{
  for (int i = 0; i < KARST_MAX_CHARTS; i++)
    g_free (needs->range[i]);
  g_free (needs);
}

int
karst_needs_blame_worker (const KarstNeeds *needs, const Game *state)
{
  const int last = level_of (needs)->n_workers - 1;
  int excused = state->workers_saved;

  for (int worker = 0; worker <= last; worker++)
    if (is_enough (needs, state, state->workers_saved | 1 << worker))
      return worker;
  for (int worker = 0; worker < last; worker++)
    {
      excused |= 1 << worker;
      if (is_enough (needs, state, excused))
        return worker;
    }
  return last;
}
