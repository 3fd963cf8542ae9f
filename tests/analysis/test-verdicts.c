/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Verdicts, problems and their reasons, against an exhaustive search of the rules. With "-m slow"
 * it is the long trial. */

#include "analysis/exhaustive.h"
#include "analysis/problems.h"
#include "analysis/proof.h"
#include "analysis/small-caves.h"
#include "rules/host.h"
#include "target/cave.h"

#define QUICK_LEVELS 80
#define SLOW_LEVELS  2000

/* Undecided is never wrong, so without this a prover that decided nothing would pass. */
#define LEAST_PERCENT_DECIDED 98

/* With no enemies, a search gives up long before. */
#define SECONDS 300

typedef struct
{
  int seed;
  const KarstProject *project;
  Cave level;
  Exhaustive truth;
} Trial;

static void
expect_that (const Trial *trial, bool holds, const char *claim)
{
  if (holds)
    return;
  g_test_message ("level %d: not true: %s", trial->seed, claim);
  g_test_fail ();
}

#define expect(trial, claim) expect_that (trial, claim, #claim)

static KarstVerdict
true_verdict (const Exhaustive *truth)
{
  if (truth->is_won_unharmed)
    return KARST_PROVED;
  return truth->is_won ? KARST_NEEDS_A_LIFE : KARST_IMPOSSIBLE;
}

static bool
gets_to (const Exhaustive *search, int goal)
{
  return search->is_won_unharmed
         || (goal == KARST_GOAL_EXIT ? search->gets_to_exit : search->rescued >> goal & 1);
}

static bool
brings_out (const Exhaustive *search, int goal)
{
  return search->is_won_unharmed
         || search->brought_out >> (goal == KARST_GOAL_EXIT ? MAX_WORKERS : goal) & 1;
}

/* Each claims only what cannot be done. */
static void
check_obstacle (const Trial *trial, const KarstObstacle *obstacle, const Exhaustive *endless)
{
  const int goal = obstacle->goal;

  switch (obstacle->cause)
    {
    case KARST_SEALED_OFF:
      expect (trial, !gets_to (endless, goal));
      break;
    case KARST_OUT_OF_RANGE:
      expect (trial, !gets_to (&trial->truth, goal));
      break;
    case KARST_NO_WAY_BACK:
      expect (trial, !brings_out (endless, goal));
      break;
    case KARST_NO_FUEL_BACK:
      expect (trial, !brings_out (&trial->truth, goal));
      break;
    case KARST_IMMORTAL:
    case KARST_AT_A_PRICE:
    case KARST_ONE_TOO_MANY:
      g_assert_not_reached ();
    }
}

/* Where the atlas is exact, it is also right to blame the fuel and not the walls. */
static void
check_blame (const Trial *trial, const KarstObstacle *obstacle, const Exhaustive *endless)
{
  if (obstacle->cause == KARST_OUT_OF_RANGE || obstacle->cause == KARST_NO_WAY_BACK)
    expect (trial, gets_to (endless, obstacle->goal));
  if (obstacle->cause == KARST_NO_FUEL_BACK)
    expect (trial, brings_out (endless, obstacle->goal));
}

static bool
needs_endless_search (const Trial *trial, const KarstSurvey *survey)
{
  return survey->n_obstacles > 0 && !trial->level.on_foot;
}

static void
check_survey (const Trial *trial, const KarstTarget *target)
{
  g_autoptr (KarstSurvey) survey = karst_survey_level (trial->project, 0);
  g_autoptr (GArray) problems = karst_problems_find (trial->project, 0, target, survey);

  expect (trial, !trial->truth.is_won || !karst_problems_have_error (problems));

  const Exhaustive endless =
      needs_endless_search (trial, survey) ? exhaustive_search (&trial->level, true) : trial->truth;

  for (int i = 0; i < survey->n_obstacles; i++)
    {
      check_obstacle (trial, &survey->obstacles[i], &endless);
      if (trial->level.n_doors == 0)
        check_blame (trial, &survey->obstacles[i], &endless);
    }
}

static bool
wins_unharmed (const Cave *level, const GByteArray *keys)
{
  Game state;

  host_start (&state, level, 0, 0, AT_START);
  for (guint i = 0; i < keys->len && state.mode != MODE_DYING; i++)
    host_tick (&state, level, keys->data[i]);
  return state.mode == MODE_WON;
}

static KarstVerdict
check_proof (const Trial *trial)
{
  g_autoptr (KarstProof) proof = karst_proof_new (trial->project, 0, SECONDS, NULL, NULL);
  const KarstVerdict right = true_verdict (&trial->truth);

  if (proof->verdict == KARST_UNDECIDED)
    g_test_message ("level %d is %s, and undecided: %s", trial->seed, karst_verdict_id (right),
                    proof->summary);
  else
    expect (trial, proof->verdict == right);
  if (proof->verdict != KARST_PROVED)
    return proof->verdict;

  g_autoptr (KarstProof) renewed = karst_proof_renew (trial->project, 0, proof, SECONDS, NULL);

  expect (trial, wins_unharmed (&trial->level, proof->route->keys));
  expect (trial, renewed->verdict == KARST_PROVED);
  return KARST_PROVED;
}

static void
test_small_levels (void)
{
  const int n_levels = g_test_slow () ? SLOW_LEVELS : QUICK_LEVELS;
  g_autoptr (KarstProject) project = caves_new ();
  g_autoptr (KarstTarget) target = karst_target_new (&project->target, NULL, NULL);
  int tally[KARST_N_VERDICTS] = { 0 };

  for (int seed = 0; seed < n_levels; seed++)
    {
      Trial trial = { .seed = seed, .project = project };

      small_cave_init (project, seed);
      karst_cave_init (&trial.level, project, 0);
      trial.truth = exhaustive_search (&trial.level, false);
      check_survey (&trial, target);
      tally[check_proof (&trial)]++;
    }

  for (KarstVerdict verdict = 0; verdict < KARST_N_VERDICTS; verdict++)
    {
      g_test_message ("%s: %d", karst_verdict_id (verdict), tally[verdict]);
      g_assert_true (tally[verdict] > 0 || verdict == KARST_UNDECIDED);
    }
  g_assert_cmpint (100 * (n_levels - tally[KARST_UNDECIDED]), >=, LEAST_PERCENT_DECIDED * n_levels);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/verdicts/agree-with-an-exhaustive-search", test_small_levels);
  return g_test_run ();
}
