/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/guides-on-foot.h"

#include "analysis/heap.h"

#define STANDS_A_GLANCE 4096 /* settled between looks at the deadline */

typedef struct
{
  const KarstNetwork *network;
  const KarstWiring *wiring;
  const KarstFootpaths *paths;
  const KarstLeg *leg;
  KarstWalls walls;
  int32_t *costs;
  GArray *heap;
} Walker;

static uint32_t
index_of (const Walker *walker, int phase, uint32_t stand)
{
  return walker->wiring->ranks[phase] * walker->paths->stands->len + stand;
}

/* Most stands cannot be come to in most phases. */
static void
lower (const Walker *walker, int phase, uint32_t stand, int32_t cost)
{
  const KarstNetwork *network = walker->network;
  const uint32_t index = index_of (walker, phase, stand);

  if (cost >= walker->costs[index])
    return;

  const uint32_t district =
      karst_districts_find (network->districts, phase, network->atlas->areas->of_stand[stand]);

  if (district == KARST_NOWHERE || !network->walked[district])
    return;
  walker->costs[index] = cost;
  karst_heap_push (walker->heap, cost, index);
}

static bool
does_task (const KarstLeg *leg, const KarstStep *step)
{
  return (leg->kind == KARST_LEG_TAKE && (step->finds & leg->thing))
         || (leg->kind == KARST_LEG_CHECKPOINT && step->checkpoint == leg->checkpoint)
         || (leg->kind == KARST_LEG_EXIT && step->exits);
}

/* A step that ends one leg may end the next too. */
static int32_t
cost_after (const Walker *walker, const KarstStep *step, int phase)
{
  const KarstLeg *leg = walker->leg;

  for (; does_task (leg, step); leg++)
    if (leg->kind == KARST_LEG_EXIT)
      return 0;
  return leg->guide[index_of (walker, phase ^ step->changes, step->to)];
}

static void
seed_steps (const Walker *walker)
{
  for (guint i = 0; i < walker->paths->steps->len; i++)
    {
      const KarstStep *step = karst_footpaths_step (walker->paths, i);

      for (int rank = 0; does_task (walker->leg, step) && rank < walker->wiring->n_phases; rank++)
        {
          const int phase = walker->wiring->phases[rank];

          if (karst_footpaths_allow (walker->paths, step, phase, walker->walls))
            lower (walker, phase, step->from,
                   step->ticks * KARST_GUIDE_COLUMN + cost_after (walker, step, phase));
        }
    }
}

static void
seed (const Walker *walker)
{
  const KarstLeg *leg = walker->leg;

  if (leg->kind == KARST_LEG_BOARD)
    {
      g_autoptr (GArray) beside =
          karst_footpaths_beside_ship (walker->paths, karst_spot_cell (leg->spot));

      for (guint i = 0; i < beside->len; i++)
        lower (walker, leg->phase, g_array_index (beside, uint32_t, i), 0);
    }
  else if (leg->kind == KARST_LEG_DIE)
    for (uint32_t stand = 0; stand < walker->paths->stands->len; stand++)
      lower (walker, leg->phase, stand, 0);
  else
    seed_steps (walker);
}

/* A step that does the leg's task ends it, and one to another checkpoint spoils a death. */
static bool
is_shunned (const KarstLeg *leg, const KarstStep *step)
{
  return (leg->kind != KARST_LEG_EXIT && does_task (leg, step))
         || (leg->kind == KARST_LEG_DIE && step->checkpoint != 0
             && step->checkpoint != leg->checkpoint);
}

static void
pass_back (const Walker *walker, uint32_t index)
{
  const KarstFootpaths *paths = walker->paths;
  const int phase = walker->wiring->phases[index / paths->stands->len];

  for (uint32_t i = karst_footpaths_stand (paths, index % paths->stands->len)->last_arrival;
       i != KARST_NOWHERE; i = karst_footpaths_step (paths, i)->earlier_arrival)
    {
      const KarstStep *step = karst_footpaths_step (paths, i);
      const int before = phase ^ step->changes;

      if (!is_shunned (walker->leg, step)
          && karst_footpaths_allow (paths, step, before, walker->walls))
        lower (walker, before, step->from, walker->costs[index] + step->ticks * KARST_GUIDE_COLUMN);
    }
}

/* Dijkstra's algorithm, backwards. */
int32_t *
karst_guides_walk (const KarstPlan *plan, const KarstLeg *leg, const KarstDeadline *deadline)
{
  const KarstAtlas *atlas = plan->network->atlas;
  const size_t size = (size_t) atlas->wiring.n_phases * atlas->paths->stands->len;
  g_autofree int32_t *costs = g_new (int32_t, size);
  g_autofree bool *is_settled = g_new0 (bool, size);
  g_autoptr (GArray) heap = karst_heap_new ();
  const Walker walker = {
    plan->network, &atlas->wiring, atlas->paths, leg, { leg->held, leg->held }, costs, heap,
  };

  for (size_t i = 0; i < size; i++)
    costs[i] = KARST_FAR;
  seed (&walker);
  for (int n = 0; heap->len > 0; n++)
    {
      const uint32_t index = karst_heap_pop (heap);

      if (n % STANDS_A_GLANCE == 0 && karst_deadline_has_passed (deadline))
        return NULL;
      if (!is_settled[index])
        pass_back (&walker, index);
      is_settled[index] = true;
    }
  return g_steal_pointer (&costs);
}
