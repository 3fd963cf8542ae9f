/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The size of the engine's parts, and the room that they leave. */

#include "support/figure.h"
#include "support/fixture.h"
#include "target/budget.h"
#include "z80/engine-image.h"

/* Between CLEAR and the tape that Karst 0.1.0 exported from a new project. */
#define FIRST_SHIP_ONLY_ROOM 12502

static void
report_shares (const KarstShares *shares)
{
  for (int i = 0; i < shares->count; i++)
    {
      g_autofree char *title = karst_share_title (&shares->items[i]);
      g_autofree char *what = g_strconcat ("size: ", title, NULL);

      figure_report (what, shares->items[i].bytes, "bytes");
    }
}

static int
measure_room (const KarstProject *project)
{
  const KarstBudget budget = karst_budget_measure (project);

  return budget.excess > 0 ? -budget.excess : budget.machines[KARST_MODEL_48K].free;
}

static void
report_sizes (const KarstProject *example)
{
  const KarstBudget budget = karst_budget_measure (example);
  g_autoptr (KarstProject) ship_only = fixture_starter_new ();
  g_autoptr (KarstProject) nine_levels = fixture_game_new ();

  for (int i = 0; i < 4; i++)
    karst_project_insert_level (nine_levels, nine_levels->n_levels, &example->levels[i], NULL);
  report_shares (&budget.machines[KARST_MODEL_48K].shares);
  figure_report ("size: the level loader, in a bigger game",
                 karst_engine_modules[ENGINE_MODULE_LOADER].size, "bytes");
  figure_at_least ("room on a 48K: the example", measure_room (example), "bytes", 1024);
  figure_at_least ("room on a 48K: nine of its levels", measure_room (nine_levels), "bytes", 0);
  figure_report ("room on a 48K: a ship-only game", measure_room (ship_only), "bytes");
  figure_at_least ("that, less what Karst 0.1.0 left it",
                   measure_room (ship_only) - FIRST_SHIP_ONLY_ROOM, "bytes", 4096);
}

int
main (void)
{
  g_autoptr (KarstProject) project = fixture_game_new ();

  report_sizes (project);
  return figure_status ();
}
