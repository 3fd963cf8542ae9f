/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/survey.h"

#include "analysis/ledger.h"
#include "analysis/locks.h"
#include "rules/host.h"
#include "target/cave.h"

/* Edges gone over in a ledger, for the sake of counting cans. A survey follows each stroke. */
#define BUDGET (1 << 18)

/* In a network that keeps track of the last checkpoint. */
#define MOST_EDGES 400000

static KarstLedgerTerms
make_terms (const KarstNetwork *network, KarstSense sense, bool is_endless, bool is_one_life)
{
  const KarstThings cans = is_endless ? 0 : network->atlas->wiring.cans;

  return (KarstLedgerTerms){ .sense = sense,
                             .counted = karst_ledger_afford (network, 0, cans, BUDGET),
                             .other_cans_fill = true,
                             .is_endless = is_endless,
                             .is_one_life = is_one_life };
}

static void
note_visit (KarstSurvey *survey, KarstRegion *flown, int spot, int spent)
{
  const KarstCell cell = karst_spot_cell (spot);

  survey->is_flown[spot] |= spent < KARST_FAR;
  for (int column = cell.column; column < cell.column + SHIP_COLUMNS; column++)
    {
      int16_t *range = &survey->range[cell.row][(uint8_t) column];

      *range = (int16_t) MAX (*range, survey->full_range - spent);
      flown->cells[cell.row][(uint8_t) column] = true;
    }
}

/* Gives the goals that any life gets to on the fuel that there is. */
static KarstHaul
note_visits (KarstSurvey *survey, const KarstLedger *outward, KarstRegion *flown)
{
  const KarstNetwork *network = survey->network;
  KarstHaul touched = { .exits = karst_ledger_get_least (outward, KARST_NODE_FINISH) < KARST_FAR };

  for (int spot = 0; spot < KARST_SPOTS; spot++)
    survey->range[spot / CAVE_COLUMNS][spot % CAVE_COLUMNS] = KARST_UNREACHED;
  for (uint32_t i = 0; i < network->n_nodes; i++)
    {
      const KarstNode *node = karst_network_node (network, i);
      const int spent = karst_ledger_get_least (outward, i);

      for (int row = 0; row < node->n_rows; row++)
        note_visit (survey, flown, (int) node->where + row * CAVE_COLUMNS, spent);
      for (uint32_t k = node->first_edge; spent < KARST_FAR && k < node[1].first_edge; k++)
        touched.things |= karst_network_edge (network, k)->gains;
    }
  return touched;
}

/* The goals that one life can get to, and go on from to the exit. */
static KarstHaul
find_brought_out (const KarstSurvey *survey, bool is_endless, const KarstDeadline *deadline)
{
  const KarstNetwork *network = survey->network;
  const KarstLedgerTerms terms = make_terms (network, KARST_OUTWARD, is_endless, true);
  g_autoptr (KarstLedger) outward = karst_ledger_new (network, terms, deadline);
  g_autoptr (KarstLedger) homeward =
      karst_ledger_new (network, make_terms (network, KARST_HOMEWARD, is_endless, true), deadline);
  KarstHaul goals = { 0 };

  if (outward == NULL || homeward == NULL)
    return goals;
  goals.exits = karst_ledger_get (homeward, 0, KARST_NODE_FIRST) < KARST_FAR;
  for (guint i = 0; i < network->edges->len; i++)
    {
      const KarstEdge *edge = karst_network_edge (network, i);
      KarstThings cans = 0;

      do
        if ((edge->gains & network->atlas->wiring.workers & ~goals.things)
            && !karst_edge_kills (edge)
            && karst_ledger_get (outward, cans, edge->from)
                       + karst_ledger_get (homeward, cans, edge->to)
                   <= survey->full_range)
          goals.things |= edge->gains;
      while ((cans = (cans - terms.counted) & terms.counted) != 0);
    }
  return goals;
}

static void
add_obstacle (KarstSurvey *survey, int goal, KarstCause cause)
{
  survey->obstacles[survey->n_obstacles++] = (KarstObstacle){ .goal = goal, .cause = cause };
}

/* Blames @cause for each of @goals that is not among the @attained, and takes it from them. */
static void
add_obstacles (KarstSurvey *survey, KarstHaul *goals, KarstHaul attained, KarstCause cause)
{
  for (int goal = 0; goal <= KARST_GOAL_EXIT; goal++)
    if (karst_haul_has_goal (goals, goal) && !karst_haul_has_goal (&attained, goal))
      add_obstacle (survey, goal, cause);
  goals->things &= attained.things;
  goals->exits &= attained.exits;
}

static void
judge_guardians (KarstSurvey *survey, const KarstRegion *flown)
{
  const KarstWiring *wiring = &survey->atlas->wiring;

  for (KarstThings left = wiring->guardians; left != 0; left &= left - 1)
    {
      const int goal = karst_things_first (left), index = goal - KARST_FIRST_GUARDIAN;
      const Breed *breed = &wiring->level.breeds[index];

      if (ask_may_vanish (breed))
        continue;
      if (wiring->level.on_foot || breed->armour == 0)
        add_obstacle (survey, goal, KARST_IMMORTAL);
      else if (!survey->doubts.is_total && !karst_haul_has_goal (&survey->network->found, goal)
               && karst_doubts_rule_out_enemy (survey->network, flown, index))
        add_obstacle (survey, goal, KARST_SEALED_OFF);
    }
}

/* What an endless tank does not help is the walls' fault. */
static void
find_obstacles (KarstSurvey *survey, KarstHaul touched, const KarstRegion *flown,
                const KarstDeadline *deadline)
{
  const KarstHaul brought_out = find_brought_out (survey, false, deadline);
  KarstHaul goals = {
    .things = survey->atlas->wiring.workers & ~survey->doubts.goals.things,
    .exits = !survey->doubts.goals.exits,
  };

  add_obstacles (survey, &goals, survey->network->found, KARST_SEALED_OFF);
  add_obstacles (survey, &goals, touched, KARST_OUT_OF_RANGE);
  judge_guardians (survey, flown);

  /* With no way out at all, no worker is to blame for the lack of one. */
  if (!brought_out.exits)
    goals.things = 0;
  if ((goals.things & ~brought_out.things) || (goals.exits && !brought_out.exits))
    add_obstacles (survey, &goals, find_brought_out (survey, true, deadline), KARST_NO_WAY_BACK);
  add_obstacles (survey, &goals, brought_out, KARST_NO_FUEL_BACK);
}

static bool
look_round (KarstSurvey *survey, const KarstDeadline *deadline)
{
  const KarstNetwork *network = survey->network;
  g_autoptr (KarstLedger) outward =
      karst_ledger_new (network, make_terms (network, KARST_OUTWARD, false, false), deadline);
  KarstRegion flown = { 0 };

  if (outward == NULL)
    return false;

  const KarstHaul touched = note_visits (survey, outward, &flown);

  survey->on_foot = karst_districts_find_trodden (network->districts, network->walked);
  survey->doubts = karst_doubts_find (network, &flown, &survey->on_foot);
  find_obstacles (survey, touched, &flown, deadline);
  karst_locks_explain (survey->atlas, survey->obstacles, survey->n_obstacles, deadline);
  return !karst_deadline_has_passed (deadline);
}

static KarstNetwork *
make_network (const KarstAtlas *atlas)
{
  const KarstWiring *wiring = &atlas->wiring;
  g_autoptr (KarstNetwork) loose = karst_network_new (
      atlas, &wiring->state, (KarstNetworkTerms){ .lives = KARST_LIVES_ANYWHERE });

  if (wiring->level.n_checkpoints > 0
      && loose->edges->len * (1 + wiring->level.n_checkpoints) <= MOST_EDGES)
    return karst_network_new (atlas, &wiring->state,
                              (KarstNetworkTerms){ .lives = KARST_LIVES_MANY });
  return g_steal_pointer (&loose);
}

KarstSurvey *
karst_survey_new (const Cave *level, const Game *start, GCancellable *cancellable)
{
  const KarstDeadline deadline = karst_deadline_never (cancellable);
  g_autoptr (KarstSurvey) survey = g_new0 (KarstSurvey, 1);

  survey->full_range = ask_full_range (level);
  survey->atlas = karst_atlas_new (level, start, &deadline);
  if (karst_deadline_has_passed (&deadline))
    return NULL;
  survey->network = make_network (survey->atlas);
  return look_round (survey, &deadline) ? g_steal_pointer (&survey) : NULL;
}

KarstSurvey *
karst_survey_level (const KarstProject *project, int index)
{
  Cave level;
  Game start;

  karst_cave_init (&level, project, index);
  host_start (&start, &level, index, 0, AT_START);
  return karst_survey_new (&level, &start, NULL);
}

void
karst_survey_free (KarstSurvey *survey)
{
  g_clear_pointer (&survey->network, karst_network_free);
  g_clear_pointer (&survey->atlas, karst_atlas_free);
  g_free (survey);
}

bool
karst_survey_is_hopeless (const KarstSurvey *survey)
{
  return survey->n_obstacles > 0 && karst_obstacle_is_final (&survey->obstacles[0]);
}
