/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "rules/trial.h"

KarstProject *project;
KarstLevel *level;
KarstNative native;

static void
run (gconstpointer test)
{
  project = caves_new ();
  level = &project->levels[0];
  (*(const GTestFunc *) test) ();
  g_clear_pointer (&project, karst_project_free);
}

void
trial_add (const char *path, GTestFunc test)
{
  g_test_add_data_func_full (path, g_memdup2 (&test, sizeof test), run, g_free);
}

void
start (int column, int altitude)
{
  karst_native_start (&native, project, 0, column - SHIP_SCREEN_COLUMN, altitude);
}

void
start_as_designed (void)
{
  karst_native_start (&native, project, 0, 0, AT_START);
}

int
play (const char *steps)
{
  return caves_play (&native, steps);
}

void
give_up (void)
{
  play ("1 giveup");
  while (game->hold)
    play ("1 none");
}
