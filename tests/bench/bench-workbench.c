/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <string.h>

#include "analysis/cost.h"
#include "analysis/problems.h"
#include "analysis/proof.h"
#include "formats/project/example.h"
#include "support/figure.h"
#include "support/fixture.h"
#include "target/budget.h"

#define TEN_MINUTES 15024 /* ticks */
#define N_PARTS     8
#define N_RUNS      5

static void
measure_history (const KarstProject *project, KarstTarget *target)
{
  g_autoptr (KarstSession) session =
      karst_session_new (target, project, &(KarstStart){ 0 }, NULL, NULL);
  const KarstProfile *profile = karst_target_get_profile (target);
  const gint64 start = g_get_monotonic_time ();
  double worst = 0;

  /* To and fro, with the tank and the lives kept up, so that every tick is one of real play. */
  for (int tick = 0; tick < TEN_MINUTES; tick++)
    {
      if (tick % 500 == 0)
        {
          karst_session_poke (session, karst_profile_find_watch (profile, "fuel"), KARST_MAX_TANK);
          karst_session_poke (session, karst_profile_find_watch (profile, "lives"), 5);
        }
      karst_session_step (session, karst_profile_switches (
                                       profile, tick / 6 % 2 ? KARST_KEY_LEFT : KARST_KEY_RIGHT));
    }
  figure_at_least ("headless play-test, over real time", 600e3 / figure_ms_since (start), "times",
                   100);
  figure_at_most ("ten minutes of history",
                  (double) karst_session_get_history_size (session) / (1 << 20), "MB", 32);
  for (int position = 49; position < TEN_MINUTES; position += 250)
    {
      const gint64 began = g_get_monotonic_time ();

      karst_session_seek (session, position);
      worst = MAX (worst, figure_ms_since (began));
    }
  figure_at_most ("slowest seek", worst, "ms", 50);
}

static double
time_findings (const KarstProject *project, int index, const KarstTarget *target)
{
  const gint64 start = g_get_monotonic_time ();
  g_autoptr (KarstSurvey) survey = karst_survey_level (project, index);
  g_autoptr (GArray) problems = karst_problems_find (project, index, target, survey);
  KarstCost cost;

  karst_budget_measure (project);
  karst_cost_predict (project, index, &cost);
  return problems->len == 0 || !g_array_index (problems, KarstProblem, 0).is_error
             ? figure_ms_since (start)
             : G_MAXDOUBLE;
}

/* Paints a cell of rock, and gives the time to a verdict. */
static double
time_stroke (const KarstProject *project, int index, const KarstProof *earlier, KarstCell cell,
             bool leaves_route)
{
  g_autoptr (KarstProject) edited = karst_project_copy (project);
  const KarstTileSet *set = karst_art_tile_set (&project->art, &project->levels[index]);
  const uint8_t *rock = memchr (set->behaviours, KARST_BEHAVIOUR_ROCK, KARST_TILES);

  edited->levels[index].map[cell.row][cell.column] = rock - set->behaviours;

  const gint64 start = g_get_monotonic_time ();
  g_autoptr (KarstProof) proof =
      karst_proof_renew (edited, index, earlier, KARST_PROOF_SECONDS, NULL);
  const double time = figure_ms_since (start);

  g_assert_cmpint (proof->verdict, !=, KARST_UNDECIDED);
  return (proof->origin == KARST_ROUTE_KEPT) == leaves_route ? time : 0;
}

/* The median of a few in a corner of the map, and then one at each eighth of the way along the
 * route. */
static void
measure_strokes (const KarstProject *project)
{
  double open = 0, blocked = 0;

  for (int index = 0; index < project->n_levels; index++)
    {
      g_autoptr (KarstProof) proof =
          karst_proof_new (project, index, KARST_PROOF_SECONDS, NULL, NULL);
      double times[N_RUNS];

      for (int i = 0; i < N_RUNS; i++)
        times[i] = time_stroke (project, index, proof, (KarstCell){ i, 0 }, true);

      const double time = figure_median (times, N_RUNS);

      g_assert_cmpfloat (time, >, 0);
      open = MAX (open, time);
      for (guint part = 1; part < N_PARTS; part++)
        {
          const KarstTick *tick =
              &g_array_index (proof->trail, KarstTick, proof->trail->len * part / N_PARTS);
          const KarstCell cell = { tick->x / KARST_TILE_SIZE, tick->y / KARST_TILE_SIZE };
          const double mending = time_stroke (project, index, proof, cell, false);

          blocked = MAX (blocked, mending);
        }
    }
  figure_at_most ("verdict after a stroke that leaves the route open, slowest level", open, "ms",
                  100);
  figure_at_most ("verdict after a stroke across the route, slowest", blocked, "ms", 1000);
}

int
main (void)
{
  g_autoptr (KarstProject) project = fixture_game_new ();
  g_autoptr (KarstTarget) target = karst_target_new (&project->target, NULL, NULL);
  double findings = 0, proofs = 0;

  measure_history (project, target);
  for (int index = 0; index < project->n_levels; index++)
    {
      const gint64 start = g_get_monotonic_time ();
      g_autoptr (KarstProof) proof =
          karst_proof_new (project, index, KARST_PROOF_SECONDS, NULL, NULL);
      const double proving = proof->verdict == KARST_PROVED ? figure_ms_since (start) : G_MAXDOUBLE;
      const double finding = time_findings (project, index, target);

      proofs = MAX (proofs, proving);
      findings = MAX (findings, finding);
    }
  figure_at_most ("problems and reach, slowest level", findings, "ms", 100);
  figure_at_most ("proof, slowest level", proofs, "ms", 5000);

  g_autoptr (KarstProject) example = karst_example_new ();

  g_print ("Strokes in the frozen example\n");
  measure_strokes (project);
  g_print ("Strokes in today's example\n");
  measure_strokes (example);
  return figure_status ();
}
