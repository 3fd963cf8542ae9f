/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The analysis of the level that gives it the most to do. */

#include <sys/resource.h>

#include "analysis/cost.h"
#include "analysis/problems.h"
#include "analysis/proof.h"
#include "base/malloc-tuning.h"
#include "support/figure.h"
#include "support/puzzles.h"
#include "target/budget.h"

#define N_RUNS 5

typedef struct
{
  const KarstProject *project;
  GCancellable *cancellable;
} Job;

/* All that the window works out after a stroke. */
static void
measure_findings (const char *what, const KarstProject *project)
{
  g_autoptr (KarstTarget) target = karst_target_new (&project->target, NULL, NULL);
  double times[N_RUNS];

  for (int i = 0; i < N_RUNS; i++)
    {
      const gint64 start = g_get_monotonic_time ();
      g_autoptr (KarstSurvey) survey = karst_survey_level (project, 0);
      KarstCost cost;

      g_array_unref (karst_problems_find (project, 0, target, survey));
      karst_budget_measure (project);
      karst_cost_predict (project, 0, &cost);
      times[i] = figure_ms_since (start);
    }
  figure_at_most (what, figure_median (times, N_RUNS), "ms", 250);
}

/* A search with another verdict has not measured what was meant. */
static double
time_search (const KarstProject *project, double seconds, KarstVerdict verdict)
{
  const gint64 start = g_get_monotonic_time ();
  g_autoptr (KarstProof) proof = karst_proof_new (project, 0, seconds, NULL, NULL);

  g_assert_cmpint (proof->verdict, ==, verdict);
  return figure_ms_since (start);
}

/* The memory is the most that the process has had, so this comes first. */
static void
measure_puzzle (void)
{
  double worst = 0;
  struct rusage usage;

  for (int seed = 0; seed < 2 * N_RUNS; seed++)
    {
      g_autoptr (KarstProject) project =
          puzzle_new (seed % 2 ? PUZZLE_SWITCHES : PUZZLE_KEYS, seed);
      const double time = time_search (project, KARST_PROOF_SECONDS, KARST_PROVED);

      worst = MAX (worst, time);
    }
  getrusage (RUSAGE_SELF, &usage);
  figure_at_most ("proof, slowest of ten four-channel puzzles", worst, "ms", 5000);
  figure_at_most ("their peak memory", (double) usage.ru_maxrss / 1024, "MB", 256);
}

/* No ship gets past an enemy in a shaft of its own width, but the charts know of no enemies. */
static void
guard_exit (KarstLevel *level)
{
  caves_fill (level, KARST_START_COLUMN - 1, 9, 1, 7, WALL);
  caves_fill (level, KARST_START_COLUMN + SHIP_COLUMNS, 9, 1, 7, WALL);
  level->enemies[level->n_enemies++] = (KarstEnemy){ .column = KARST_START_COLUMN, .altitude = 96 };
}

static void
measure_limits (const KarstProject *project)
{
  static const int limits[] = { 1, 2, KARST_PROOF_SECONDS };
  double worst = 0;

  for (size_t i = 0; i < G_N_ELEMENTS (limits); i++)
    {
      const double seconds = time_search (project, limits[i], KARST_UNDECIDED) / 1000;

      worst = MAX (worst, ABS (seconds / limits[i] - 1));
    }
  figure_at_most ("a search's worst miss of its time limit", 100 * worst, "%", 10);
}

static gpointer
search (gpointer data)
{
  const Job *job = data;

  karst_proof_unref (
      karst_proof_new (job->project, 0, KARST_PROOF_SECONDS, NULL, job->cancellable));
  return NULL;
}

/* At each stage, from the survey to the search. */
static void
measure_cancelling (const KarstProject *project)
{
  double worst = 0;

  for (gulong delay_ms = 1; delay_ms < 2000; delay_ms *= 2)
    {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      Job job = { project, cancellable };
      GThread *thread = g_thread_new ("search", search, &job);

      g_usleep (delay_ms * G_TIME_SPAN_MILLISECOND);

      const gint64 start = g_get_monotonic_time ();

      g_cancellable_cancel (cancellable);
      g_thread_join (thread);

      const double waited = figure_ms_since (start);

      worst = MAX (worst, waited);
    }
  figure_at_most ("slowest end of a cancelled search", worst, "ms", 250);
}

int
main (void)
{
  g_autoptr (KarstProject) project = caves_new ();
  g_autoptr (KarstProject) at_limits = puzzle_new_at_limits ();

  karst_malloc_tune (); /* as the window does */
  caves_add_pad_floors (&project->levels[0]);
  measure_puzzle ();
  measure_findings ("problems and reach, four floors of pads", project);
  measure_findings ("problems and reach, the same with every limit reached", at_limits);
  figure_at_most ("proof, four floors of pads",
                  time_search (project, KARST_PROOF_SECONDS, KARST_PROVED), "ms", 5000);
  guard_exit (&project->levels[0]);
  measure_limits (project);
  measure_cancelling (at_limits);
  return figure_status ();
}
