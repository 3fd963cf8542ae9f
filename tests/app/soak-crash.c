/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Kills the real program 100 times, at random moments of painting and saving. Each time the project
 * must open, and it or a draft must hold all that was painted more than 3 s before. */

#include <signal.h>

#include "app/desktop.h"
#include "formats/project/draft.h"
#include "formats/project/file.h"
#include "support/figure.h"

#define N_KILLS     100
#define MAX_STROKES 70

static int
count_painted (const KarstProject *project)
{
  int count = 0;

  for (int i = 0; i < KARST_ROWS * KARST_COLUMNS; i++)
    count += project->levels[0].map[i / KARST_COLUMNS][i % KARST_COLUMNS] != 0;
  return count;
}

/* The most cells that can be had back, or -1 if any file is damaged. */
static int
count_kept (Scratch *scratch)
{
  g_autoptr (KarstProject) saved = karst_project_load (scratch_path (scratch, "cave.karst"), NULL);
  g_autoptr (GPtrArray) drafts = karst_draft_claim_all ();
  int most = saved != NULL ? count_painted (saved) : -1;

  for (guint i = 0; i < drafts->len; i++)
    {
      g_autoptr (KarstProject) draft = karst_draft_load (drafts->pdata[i], NULL);

      most = draft != NULL && most >= 0 ? MAX (most, count_painted (draft)) : -1;
      karst_draft_remove (drafts->pdata[i]);
    }
  return most;
}

/* Gives the milliseconds of work that the kill lost, or -1. */
static double
paint_and_kill (Scratch *scratch, GRand *random)
{
  const double lifetime = g_rand_double_range (random, 100, 5000),
               saving = g_rand_boolean (random) ? 0.5 : 0.01;
  gint64 strokes[MAX_STROKES];
  int count = 0;

  scratch_shell (scratch, 0, "rm -f cave.karst; karst-cli new cave.karst");

  g_autoptr (GSubprocess) karst =
      g_subprocess_new (0, NULL, "karst", scratch_path (scratch, "cave.karst"), NULL);

  scratch_shell (
      scratch, 0,
      "until xdotool search --onlyvisible --name cave windowfocus; do :; done; sleep 0.3\n"
      "xdotool mousemove 20 250 mousemove 24 250");
  for (const gint64 start = g_get_monotonic_time ();
       count < MAX_STROKES && figure_ms_since (start) < lifetime;)
    {
      strokes[count++] = g_get_monotonic_time ();
      scratch_run (scratch, "xdotool", "key", "Return", "Right",
                   g_rand_double (random) < saving ? "ctrl+s" : "Shift_L");
      g_usleep (g_rand_int_range (random, 0, 40000));
    }
  g_subprocess_send_signal (karst, SIGKILL);

  const gint64 killed = g_get_monotonic_time ();

  g_subprocess_wait (karst, NULL, NULL);

  const int kept = count_kept (scratch);

  return kept < 0 ? -1 : kept >= count ? 0 : (double) (killed - strokes[kept]) / 1000;
}

int
main (void)
{
  Desktop *desktop = desktop_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (9);
  double worst = 0;
  int damaged = 0;

  for (int i = 0; i < N_KILLS; i++)
    {
      const double lost = paint_and_kill (desktop->home, random);

      damaged += lost < 0;
      worst = MAX (worst, lost);
    }
  figure_at_most ("damaged projects or drafts in 100 kills", damaged, "", 0);
  figure_at_most ("most work lost", worst, "ms", 3000);
  desktop_free (desktop);
  return figure_status ();
}
