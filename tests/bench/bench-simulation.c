/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A usual crowd of simulated players, on two threads, through each level of the example. */

#include <time.h>

#include "formats/project/example.h"
#include "simulation/simulation.h"
#include "support/figure.h"

#define N_THREADS 2

typedef struct
{
  gint64 start;
  double first_ms; /* 0 until there are findings */
} Watch;

static void
note_progress (const KarstFindings *findings, gpointer data)
{
  Watch *watch = data;

  if (watch->first_ms == 0 && findings->players > 0)
    watch->first_ms = figure_ms_since (watch->start);
}

int
main (void)
{
  g_autoptr (KarstProject) project = karst_example_new ();
  const KarstCrowd crowd = { KARST_USUAL_PLAYERS, KARST_SKILL_AVERAGE, KARST_USUAL_SEED,
                             N_THREADS };
  double first = 0, whole = 0, cpu = 0;
  int unsteered = 0;

  for (int index = 0; index < project->n_levels; index++)
    {
      const clock_t cpu_start = clock ();
      Watch watch = { g_get_monotonic_time (), 0 };
      g_autoptr (KarstSimulation) simulation = karst_simulation_new (project, index, &crowd);
      g_autofree KarstFindings *findings =
          karst_simulation_run (simulation, note_progress, &watch, NULL);

      whole = MAX (whole, figure_ms_since (watch.start));
      first = MAX (first, watch.first_ms);
      cpu = MAX (cpu, 1000.0 * (double) (clock () - cpu_start) / CLOCKS_PER_SEC);
      unsteered = MAX (unsteered, findings->unsteered);
    }
  figure_at_most ("1,000 players, the slowest level", whole, "ms", 5000);
  figure_report ("1,000 players, the most CPU time", cpu, "ms");
  figure_at_most ("First findings, the slowest level", first, "ms", 300);
  figure_at_most ("Players left out, the worst level", unsteered, "in 1,000", 50);
  return figure_status ();
}
