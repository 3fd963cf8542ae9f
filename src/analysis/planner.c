/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/planner.h"

#include "analysis/errands.h"
#include "analysis/guides.h"

#define GUARDIAN_BUDGET (1 << 22)

/* The columns that a plan keeps in hand for dodging: the first of these that it can. */
static const int spares[] = { 48, 24, 8, 2, 0 };

struct KarstPlanner
{
  KarstNetwork *network;
  KarstLedger *needs;
  KarstThings wanted, loose_cans;
  Game state;
};

static bool
try_needs (KarstPlanner *planner, KarstLedgerTerms terms, const KarstDeadline *deadline)
{
  g_clear_pointer (&planner->needs, karst_ledger_free);
  planner->needs = karst_ledger_new (planner->network, terms, deadline);
  return planner->needs != NULL
         && karst_ledger_get (planner->needs, 0, KARST_NODE_FIRST) <= ask_range (&planner->state);
}

/* First without the cans, which is far less work. */
static bool
try_network (KarstPlanner *planner, const KarstAtlas *atlas, KarstNetworkTerms network_terms,
             const KarstDeadline *deadline)
{
  const KarstWiring *wiring = &atlas->wiring;

  g_clear_pointer (&planner->network, karst_network_free);
  planner->network = karst_network_new (atlas, &planner->state, network_terms);

  const KarstNetwork *network = planner->network;
  const KarstThings goals =
      karst_ledger_afford (network, wiring->workers, wiring->guardians, GUARDIAN_BUDGET);
  KarstLedgerTerms terms = { .sense = KARST_HOMEWARD, .counted = goals, .wanted = goals };

  planner->wanted = wiring->workers | (wiring->guardians & network->found.things);
  planner->loose_cans = 0;
  if (try_needs (planner, terms, deadline))
    return true;
  terms.counted = karst_ledger_afford (network, goals, wiring->cans, KARST_CAN_BUDGET);
  terms.other_cans_fill = true;
  planner->loose_cans = wiring->cans & ~terms.counted;
  return wiring->cans != 0 && try_needs (planner, terms, deadline);
}

KarstPlanner *
karst_planner_new (const KarstAtlas *atlas, const Game *state, bool may_die,
                   const KarstDeadline *deadline)
{
  g_autoptr (KarstPlanner) planner = g_new0 (KarstPlanner, 1);
  KarstNetworkTerms terms = { .lives = may_die ? KARST_LIVES_MANY : KARST_LIVES_ONE,
                              .pilot_walls = KARST_WALLS_STANDING };

  planner->state = *state;
  if (try_network (planner, atlas, terms, deadline))
    return g_steal_pointer (&planner);
  terms.pilot_walls = KARST_WALLS_GONE;
  if (atlas->paths->felt_walls != 0 && !karst_deadline_has_passed (deadline)
      && try_network (planner, atlas, terms, deadline))
    return g_steal_pointer (&planner);
  return NULL;
}

void
karst_planner_free (KarstPlanner *planner)
{
  g_clear_pointer (&planner->needs, karst_ledger_free);
  g_clear_pointer (&planner->network, karst_network_free);
  g_free (planner);
}

/* @leg has what the legs of one edge share, and is left as it is after each. */
static void
add_leg (KarstPlan *plan, KarstLeg *leg, KarstLegKind kind, KarstThings thing)
{
  leg->kind = kind;
  leg->thing = thing;
  g_array_append_val (plan->legs, *leg);
  leg->held |= thing;
}

/* Each is the nearest to the last. */
static void
add_takes (KarstPlan *plan, KarstLeg *leg, KarstThings things, KarstErrand *errand)
{
  const KarstWiring *wiring = &plan->network->atlas->wiring;

  while (things != 0)
    {
      int nearest = 0, least = G_MAXINT;

      for (KarstThings left = things; left != 0; left &= left - 1)
        {
          const int thing = karst_things_first (left);
          const int columns =
              errand->random != NULL
                  ? g_rand_int_range (errand->random, 0, CAVE_COLUMNS)
                  : karst_columns_between (errand->column,
                                           karst_wiring_thing_cell (wiring, thing).column);

          nearest = columns < least ? thing : nearest;
          least = MIN (least, columns);
        }
      add_leg (plan, leg, KARST_LEG_TAKE, KARST_THING (nearest));
      errand->column = karst_wiring_thing_cell (wiring, nearest).column;
      things &= ~KARST_THING (nearest);
    }
}

/* Those that no spot has in sight at first may yet come out. */
static void
add_last_hunts (KarstPlan *plan, KarstLeg *leg)
{
  const KarstWiring *wiring = &plan->network->atlas->wiring;

  leg->spot = -1;
  for (KarstThings left = wiring->guardians & ~leg->held; left != 0; left &= left - 1)
    if (!leg->is_on_foot
        && wiring->level.breeds[karst_things_first (left) - KARST_FIRST_GUARDIAN].armour != 0)
      add_leg (plan, leg, KARST_LEG_HUNT, left & -left);
}

static void
add_trip (KarstPlan *plan, KarstLeg *leg, const KarstEdge *edge, KarstThings gains,
          KarstErrand *errand)
{
  const int last_phase = leg->phase;

  leg->phase = karst_network_node (plan->network, edge->from)->phase;
  add_leg (plan, leg, KARST_LEG_LAND, 0);
  leg->phase = last_phase;
  leg->is_on_foot = true;
  errand->column = karst_spot_cell (edge->spot).column;
  add_takes (plan, leg, gains, errand);
  add_leg (plan, leg, edge->act == KARST_ACT_TRIP ? KARST_LEG_BOARD : KARST_LEG_DIE, 0);
}

/* Gives whether the plan goes on after the edge that led to @after. */
static bool
add_legs (KarstPlan *plan, const KarstWaypoint *before, const KarstWaypoint *after,
          KarstErrand *errand)
{
  const KarstEdge *edge = karst_network_edge (plan->network, after->edge);
  const KarstNode *node = karst_network_node (plan->network, after->node);
  const KarstThings gains = after->things & ~before->things;
  KarstLeg leg = {
    .is_on_foot = plan->network->atlas->wiring.level.on_foot,
    .held = before->things,
    .spot = edge->spot,
    .phase = node->phase & KARST_PHASE_CHANNELS,
    .checkpoint = node->checkpoint,
  };

  switch ((KarstAct) edge->act)
    {
    case KARST_ACT_FLY:
    case KARST_ACT_MOVE:
    case KARST_ACT_TAKE:
    case KARST_ACT_SWITCH:
      add_takes (plan, &leg, gains, errand);
      return true;
    case KARST_ACT_CHECKPOINT:
      add_takes (plan, &leg, gains, errand);
      add_leg (plan, &leg, KARST_LEG_CHECKPOINT, 0);
      return true;
    case KARST_ACT_REFILL:
      add_leg (plan, &leg, KARST_LEG_REFILL, 0);
      return true;
    case KARST_ACT_SHOOT:
    case KARST_ACT_HUNT:
      add_leg (plan, &leg, edge->act == KARST_ACT_SHOOT ? KARST_LEG_SHOOT : KARST_LEG_HUNT, gains);
      return true;
    case KARST_ACT_TRIP:
    case KARST_ACT_LAST_TRIP:
      add_trip (plan, &leg, edge, gains, errand);
      return edge->act == KARST_ACT_TRIP;
    case KARST_ACT_DOCK:
      leg.need_at_end = karst_ledger_get (errand->needs, after->things, after->node);
      add_leg (plan, &leg, KARST_LEG_DOCK, 0);
      return false;
    case KARST_ACT_DIE:
      add_leg (plan, &leg, KARST_LEG_DIE, 0);
      return false;
    case KARST_ACT_EXIT:
      add_takes (plan, &leg, gains, errand);
      add_last_hunts (plan, &leg);
      add_leg (plan, &leg, KARST_LEG_EXIT, 0);
      return false;
    }
  g_assert_not_reached ();
}

static GArray *
run_errand (KarstErrand *errand, KarstWaypoint start)
{
  GArray *way = NULL;

  for (size_t i = 0; way == NULL && i < G_N_ELEMENTS (spares); i++)
    {
      errand->spare = spares[i];
      way = karst_errand_run (errand, start);
    }
  return way;
}

static bool
choose_legs (const KarstPlanner *planner, KarstPlan *plan, GRand *random,
             const KarstDeadline *deadline)
{
  const Game *state = &planner->state;
  KarstWaypoint at = { planner->network->held, KARST_NODE_FIRST, 0, ask_range (state) };
  KarstErrand errand = {
    .network = planner->network,
    .needs = planner->needs,
    .wanted = planner->wanted,
    .loose_cans = planner->loose_cans,
    .column = ask_is_on_foot (state) ? state->pilot.x / CELL_SIZE : state->ship_column,
    .random = random,
  };

  while (!karst_deadline_has_passed (deadline))
    {
      g_autoptr (GArray) way = run_errand (&errand, at);

      if (way == NULL)
        return false;
      for (guint i = 1; i < way->len; i++)
        {
          const KarstWaypoint *after = &g_array_index (way, KarstWaypoint, i);

          if (!add_legs (plan, after - 1, after, &errand))
            return true;
          at = *after;
        }
    }
  return false;
}

KarstPlan *
karst_planner_plan (const KarstPlanner *planner, int variety, const KarstDeadline *deadline)
{
  g_autoptr (KarstPlan) plan = karst_plan_new (planner->network);
  g_autoptr (GRand) random = variety != 0 ? g_rand_new_with_seed (variety) : NULL;

  if (!choose_legs (planner, plan, random, deadline) || !karst_guides_measure (plan, deadline))
    return NULL;
  return g_steal_pointer (&plan);
}
