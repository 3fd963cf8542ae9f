/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/guides.h"

#include "analysis/guides-on-foot.h"
#include "analysis/heap.h"

/* Columns between the ship and an enemy that it shoots at. Any nearer leaves no time to dodge. */
#define SAFE_GAP 5

typedef struct
{
  int column, row, change; /* of phase */
  int wall;                /* for flying a column along a floor or a roof */
} Prices;

/* Working a switch means dipping into it, or backing off it and coming again. */
#define ROW_PRICE    (CELL_SIZE * KARST_GUIDE_PIXEL)
#define CHANGE_PRICE (3 * KARST_GUIDE_COLUMN)

static const Prices guide_prices = { KARST_GUIDE_COLUMN, ROW_PRICE, CHANGE_PRICE, 0 };
static const Prices wary_prices = { KARST_GUIDE_COLUMN, ROW_PRICE, CHANGE_PRICE, ROW_PRICE };
static const Prices fuel_prices = { 1, 0, 0, 0 };

typedef struct
{
  const KarstAtlas *atlas;
  KarstPhases phases;
  uint16_t walls; /* that are gone */
  const Prices *prices;
  int32_t *costs;
  GArray *heap;
} Spread;

static int32_t *
new_field (const KarstAtlas *atlas)
{
  const int size = atlas->wiring.n_phases * KARST_SPOTS;
  int32_t *costs = g_new (int32_t, size);

  for (int i = 0; i < size; i++)
    costs[i] = KARST_FAR;
  return costs;
}

static int
index_of (const KarstAtlas *atlas, int phase, int spot)
{
  return atlas->wiring.ranks[phase] * KARST_SPOTS + spot;
}

static void
lower (const Spread *spread, int index, int32_t cost)
{
  if (cost >= spread->costs[index])
    return;
  spread->costs[index] = cost;
  karst_heap_push (spread->heap, cost, index);
}

static void
pass_back (const Spread *spread, int index)
{
  const KarstAtlas *atlas = spread->atlas;
  const int phase = atlas->wiring.phases[index / KARST_SPOTS], spot = index % KARST_SPOTS;
  const int32_t cost = spread->costs[index];
  const uint8_t shut = ~karst_atlas_spot (atlas, phase, spot)->moves;
  const int n_walls = !!(shut & KEY_UP) + !!(shut & KEY_DOWN);
  const int column_price = spread->prices->column + n_walls * spread->prices->wall;

  for (KarstWay way = 0; way < KARST_N_WAYS; way++)
    {
      const int from = karst_spot_beside (spot, karst_way_back (way));

      if (from >= 0 && from < KARST_SPOTS && karst_atlas_can_move (atlas, phase, from, way)
          && !(karst_atlas_spot (atlas, phase, from)->barriers[way] & ~spread->walls))
        lower (spread, index - spot + from,
               cost + (way >= KARST_DOWN ? spread->prices->row : column_price));
    }
  for (KarstPhases left = atlas->charts->works_doors[spot] ? spread->phases : 0; left != 0;
       left &= left - 1)
    {
      const int before = karst_things_first (left);

      if (karst_spot_changes (karst_atlas_spot (atlas, before, spot), before, phase))
        lower (spread, index_of (atlas, before, spot), cost + spread->prices->change);
    }
}

/* Dijkstra's algorithm, backwards: lowers each of @costs to that of the cheapest way on. */
static void
spread_back (const KarstAtlas *atlas, KarstPhases phases, KarstThings held, const Prices *prices,
             int32_t *costs)
{
  const int size = atlas->wiring.n_phases * KARST_SPOTS;
  g_autoptr (GArray) heap = karst_heap_new ();
  g_autofree bool *is_settled = g_new0 (bool, size);
  const Spread spread = { atlas, phases, karst_things_to_doors (held), prices, costs, heap };

  for (int i = 0; i < size; i++)
    if (costs[i] < KARST_FAR)
      karst_heap_push (heap, costs[i], i);
  while (heap->len > 0)
    {
      const int index = (int) karst_heap_pop (heap);

      if (!is_settled[index])
        pass_back (&spread, index);
      is_settled[index] = true;
    }
}

int32_t *
karst_guides_aim (const KarstAtlas *atlas, KarstWorld world, const Enemy *enemy, const Breed *breed)
{
  g_autofree int32_t *costs = new_field (atlas);
  int32_t *in_phase = costs + index_of (atlas, world.phase, 0);
  int8_t gaps[KARST_SPOTS];

  karst_chart_find_sights (atlas->charts->by_phase[world.phase], enemy, breed, gaps);
  for (int spot = 0; spot < KARST_SPOTS; spot++)
    if (gaps[spot] >= 0)
      in_phase[spot] = MAX (SAFE_GAP - gaps[spot], 0) * 2 * KARST_GUIDE_COLUMN;
  spread_back (atlas, 1U << world.phase, world.things, &guide_prices, costs);
  return g_memdup2 (in_phase, KARST_SPOTS * sizeof *in_phase);
}

static bool
can_end_flight (const KarstAtlas *atlas, const KarstLeg *leg, int phase, int spot)
{
  const KarstSpotFacts *here = karst_atlas_spot (atlas, phase, spot);

  switch (leg->kind)
    {
    case KARST_LEG_TAKE:
      return (here->finds & leg->thing) && !(karst_things_from_doors (here->screens) & ~leg->held);
    case KARST_LEG_REFILL:
      return (here->flags & KARST_SPOT_STATION)
             && karst_columns_between (spot, leg->spot) <= 2 * COLUMN_SLACK;
    case KARST_LEG_SHOOT:
      return karst_things_from_doors (here->hits) & leg->thing;
    case KARST_LEG_CHECKPOINT:
      return here->checkpoints & 1 << (leg->checkpoint - 1);
    case KARST_LEG_DOCK:
      return (here->flags & KARST_SPOT_DOCK) && phase == leg->phase;
    case KARST_LEG_DIE:
      return phase == leg->phase;
    case KARST_LEG_EXIT:
      return here->flags & KARST_SPOT_EXIT;
    case KARST_LEG_HUNT:
      return leg->spot < 0 || (spot == leg->spot && phase == leg->phase);
    case KARST_LEG_LAND:
    case KARST_LEG_BOARD:
      return spot == leg->spot && phase == leg->phase;
    }
  g_assert_not_reached ();
}

static int32_t
need_before (const KarstWiring *wiring, const KarstLeg *leg, int32_t need_after)
{
  if (need_after > ask_full_range (&wiring->level))
    return KARST_FAR;
  if (leg->kind == KARST_LEG_REFILL)
    return 0;
  return MAX (need_after - karst_wiring_can_range (wiring, leg->thing), 0);
}

static void
seed_flight (const KarstAtlas *atlas, KarstLeg *leg, const KarstLeg *next, int phase)
{
  const bool flies_on = next != NULL && !next->is_on_foot;
  const int32_t need_on_foot = next != NULL ? next->need_at_end : leg->need_at_end;

  for (int spot = 0, index = index_of (atlas, phase, 0); spot < KARST_SPOTS; spot++, index++)
    {
      const bool ends = can_end_flight (atlas, leg, phase, spot);

      /* A guardian moves, and so may be killed anywhere. */
      if (ends || leg->kind == KARST_LEG_HUNT)
        leg->need[index] =
            need_before (&atlas->wiring, leg, flies_on ? next->need[index] : need_on_foot);
      if (ends && leg->need[index] < KARST_FAR)
        leg->guide[index] = flies_on ? next->guide[index] : 0;
    }
}

static void
measure_flight (const KarstNetwork *network, KarstLeg *leg, const KarstLeg *next,
                const Prices *prices)
{
  const KarstAtlas *atlas = network->atlas;
  const KarstPhases phases = network->phases & ((1U << KARST_PHASE_COURT) - 1);

  leg->need = new_field (atlas);
  leg->guide = new_field (atlas);
  for (KarstPhases left = phases; left != 0; left &= left - 1)
    seed_flight (atlas, leg, next, karst_things_first (left));
  spread_back (atlas, phases, leg->held, &fuel_prices, leg->need);
  spread_back (atlas, phases, leg->held, prices, leg->guide);
}

static void
measure_walk (const KarstPlan *plan, KarstLeg *leg, const KarstLeg *next,
              const KarstDeadline *deadline)
{
  const KarstAtlas *atlas = plan->network->atlas;

  if (next != NULL)
    leg->need_at_end = need_before (
        &atlas->wiring, leg,
        next->is_on_foot ? next->need_at_end : next->need[index_of (atlas, leg->phase, leg->spot)]);
  leg->guide = karst_guides_walk (plan, leg, deadline);
}

/* From the last to the first, as each leg's measures build on the next one's. */
bool
karst_guides_measure (KarstPlan *plan, const KarstDeadline *deadline)
{
  const KarstLeg *next = NULL;

  for (guint i = plan->legs->len; i-- > 0;)
    {
      KarstLeg *leg = &g_array_index (plan->legs, KarstLeg, i);

      if (leg->is_on_foot)
        measure_walk (plan, leg, next, deadline);
      else
        measure_flight (plan->network, leg, next, &guide_prices);
      if (karst_deadline_has_passed (deadline))
        return false;
      next = leg;
    }
  return true;
}

void
karst_guides_keep_clear (KarstPlan *plan)
{
  const KarstLeg *next = NULL;

  for (guint i = plan->legs->len; i-- > 0;)
    {
      KarstLeg *leg = &g_array_index (plan->legs, KarstLeg, i);

      if (!leg->is_on_foot)
        {
          g_free (leg->need);
          g_free (leg->guide);
          measure_flight (plan->network, leg, next, &wary_prices);
        }
      next = leg;
    }
}
