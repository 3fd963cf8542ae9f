/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Edits and plays in the window for an hour, or KARST_SOAK_MINUTES. A warning is fatal. Each round
 * ends by undoing its edits, since undo history is meant to grow. */

#include <malloc.h>
#include <string.h>

#include "app/hands.h"
#include "support/figure.h"
#include "support/fixture.h"

#define MEGABYTE (1024.0 * 1024)

static int
pick (int count)
{
  return g_test_rand_int_range (0, count);
}

static void
stroke (void)
{
  static const char tools[] = "bbfpeetrwslvoo";

  driver_key ("Escape");
  driver_key ((char[]){ tools[pick (sizeof tools - 1)], '\0' });

  const int left = karst_view_cell_at (hands_view (), 0, 0).column + 2;

  hands_drag (left + pick (70), pick (10), left + pick (70), pick (10),
              pick (8) ? GDK_BUTTON_PRIMARY : GDK_BUTTON_SECONDARY);
}

static void
play (void)
{
  static const char *const keys[] = { "Right", "Right", "Left", "Up", "Down", "space" };
  static const char *const pages[] = { "Flight", "Watches",        "Memory", "Teletext", "Palette",
                                       "Object", "Level Settings", "Checks", "Players" };
  const char *key = keys[pick (G_N_ELEMENTS (keys))];

  driver_click (pages[pick (G_N_ELEMENTS (pages))]);
  karst_player_set_running (karst_window_get_player (hands_window ()), true);
  driver_click ("KarstScreen");

  const int until = hands_position () + 10;

  driver_key_down (key);
  driver_wait_until (hands_position () >= until);
  driver_key_up (key);
  driver_key ("F8");
}

static void
do_round (KarstEditor *editor)
{
  karst_editor_set_level_index (editor, pick (5));
  driver_key ("F5");
  driver_wait_until (hands_position () > 0);
  for (int i = 0; i < 10; i++)
    {
      stroke ();
      play ();
    }
  driver_key ("F4");
  driver_key ("<Control><Shift>e");
  driver_key ("Escape");
  while (karst_document_get_undo_label (karst_editor_get_document (editor)) != NULL)
    karst_editor_undo (editor);
  karst_player_stop (karst_window_get_player (hands_window ()));
  karst_checker_cancel (karst_window_get_checker (hands_window ()));
}

static double
measure_heap (void)
{
  const struct mallinfo2 heap = mallinfo2 ();

  return (double) (heap.uordblks + heap.hblkhd) / MEGABYTE;
}

/* This also sees what the heap's count misses: stacks, mappings and fragmentation. */
static double
measure_resident (void)
{
  g_autofree char *status = NULL;

  g_assert_true (g_file_get_contents ("/proc/self/status", &status, NULL, NULL));
  return g_ascii_strtod (strstr (status, "VmRSS:") + strlen ("VmRSS:"), NULL) / 1024;
}

static void
soak (Scratch *scratch)
{
  const char *minutes = g_getenv ("KARST_SOAK_MINUTES");
  const gint64 length =
      (minutes != NULL ? g_ascii_strtoll (minutes, NULL, 10) : 60) * G_TIME_SPAN_MINUTE;
  const gint64 start = g_get_monotonic_time ();
  g_autoptr (KarstProject) project = fixture_game_new ();
  KarstEditor *editor = driver_open (project);
  double heap[4] = { G_MAXDOUBLE, G_MAXDOUBLE, G_MAXDOUBLE, G_MAXDOUBLE };
  double resident[4] = { G_MAXDOUBLE, G_MAXDOUBLE, G_MAXDOUBLE, G_MAXDOUBLE };
  int rounds = 0;

  /* The least in each quarter leaves out whatever a thread happens to hold. */
  for (gint64 now; (now = g_get_monotonic_time () - start) < length; rounds++)
    {
      const gint64 quarter = 4 * now / length;

      do_round (editor);
      heap[quarter] = MIN (heap[quarter], measure_heap ());
      resident[quarter] = MIN (resident[quarter], measure_resident ());
    }
  figure_report ("rounds of ten strokes and ten spells of play", rounds, "");
  figure_report ("heap in the second quarter", heap[1], "MB");
  figure_at_most ("growth from there to the last quarter", heap[3] - heap[1], "MB", 1);
  figure_report ("resident in the second quarter", resident[1], "MB");
  figure_at_most ("growth from there to the last quarter", resident[3] - resident[1], "MB", 5);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/soak/hour", soak);
  return driver_run () || figure_status ();
}
