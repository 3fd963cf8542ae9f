/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The real window, with the cairo renderer. */

#include "app/hands.h"
#include "formats/project/example.h"
#include "support/figure.h"

#define NATIVE_RATE (3500000.0 / 69888)
#define N_MOVES     80

/* From the start of a frame's update to the end of its painting. */
static gint64 frame_start;
static GArray *frame_times;

static void
on_before_paint (void)
{
  frame_start = g_get_monotonic_time ();
}

static void
on_after_paint (void)
{
  g_array_append_vals (frame_times, &(double){ figure_ms_since (frame_start) }, 1);
}

/* Frames that drew nothing do not count. */
static double
time_drag (guint button)
{
  GtkWidget *canvas = driver_find ("KarstCanvas");
  double sum = 0;
  int count = 0;

  driver_move (canvas, 20, 140);
  driver_press (button);
  g_array_set_size (frame_times, 0);
  for (int i = 0; i < N_MOVES; i++)
    driver_move (canvas, 20 + 15 * i, 140 + i % 2 * 20);
  for (guint i = 0; i < frame_times->len; i++)
    if (g_array_index (frame_times, double, i) > 0.25)
      {
        sum += g_array_index (frame_times, double, i);
        count++;
      }
  driver_release (button);
  if (button == GDK_BUTTON_PRIMARY)
    driver_key ("<Control>z");
  return sum / count;
}

static double
time_every_zoom (void)
{
  double worst = 0;

  gtk_widget_grab_focus (driver_find ("KarstCanvas"));
  driver_key ("<Control>slash");
  for (double last = 0; hands_view ()->zoom != last; driver_key ("<Control>equal"))
    {
      const double painting = time_drag (GDK_BUTTON_PRIMARY),
                   panning = time_drag (GDK_BUTTON_MIDDLE);

      last = hands_view ()->zoom;
      g_print ("  zoom %5.2f: painting %.2f ms, panning %.2f ms\n", last, painting, panning);
      worst = MAX (worst, MAX (painting, panning));
    }
  driver_key ("<Control>0");
  return worst;
}

static double
time_strokes (KarstEditor *editor, int count)
{
  g_autoptr (KarstHand) hand = karst_hand_new (editor);
  const gint64 start = g_get_monotonic_time ();

  for (int i = 0; i < count; i++)
    {
      const KarstStamp stamp = karst_stamp_from_tile (1 + i / 512 % 2);

      if (i % 512 == 0)
        karst_brush_set_stamp (karst_editor_get_brush (editor), &stamp);
      karst_hand_move (hand, (KarstCell){ i % 256, 12 + i / 256 % 2 }, false, false);
      karst_hand_press (hand, false);
      karst_hand_release (hand);
    }
  return figure_ms_since (start);
}

static void
bench_frames (Scratch *scratch)
{
  g_autoptr (KarstProject) project = karst_example_new ();
  KarstEditor *editor = driver_open (project);
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (driver_window ()));

  frame_times = g_array_new (FALSE, FALSE, sizeof (double));
  g_signal_connect (clock, "before-paint", on_before_paint, NULL);
  g_signal_connect_after (clock, "after-paint", on_after_paint, NULL);
  figure_at_most ("mean frame, worst zoom", time_every_zoom (), "ms", 4);
  driver_key ("F5");
  driver_wait_until (hands_position () > 0);
  figure_at_most ("the same while the game runs", time_every_zoom (), "ms", 4);
  karst_player_stop (karst_window_get_player (hands_window ()));

  const double early = time_strokes (editor, 4096);

  time_strokes (editor, 100000);
  figure_at_most ("a stroke after 100,000, over one before", time_strokes (editor, 4096) / early,
                  "times", 1.2);
  figure_at_most ("mean frame after them", time_drag (GDK_BUTTON_PRIMARY), "ms", 4);
}

/* A display's redraws, which take @data's microseconds each, and come as often as that allows. */
static gboolean
drag_redraws (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  g_usleep (GPOINTER_TO_INT (data));
  return G_SOURCE_CONTINUE;
}

static void
report_pace (const char *what)
{
  const KarstMachineState *state = karst_session_get_state (
      karst_player_get_session (karst_window_get_player (hands_window ())));
  const gint64 start = g_get_monotonic_time ();
  const uint32_t first = state->frame;

  driver_wait_until (figure_ms_since (start) > 8000);
  figure_at_most (
      what, 100 * ABS ((state->frame - first) * 1000 / figure_ms_since (start) / NATIVE_RATE - 1),
      "%", 1);
}

static void
bench_pace (Scratch *scratch)
{
  g_autoptr (KarstProject) project = karst_example_new ();
  KarstLevel *level = &project->levels[0];

  /* An enemy that cannot move sits on the start, so a search runs to its time limit. */
  level->enemies[level->n_enemies++] = (KarstEnemy){ 15, 0, true, true, 0 };
  level->map[0][14] = level->map[1][14] = level->map[0][17] = 1;
  driver_open (project);
  hands_point (30, 3);

  const gint64 start = g_get_monotonic_time ();

  driver_key ("F6");
  driver_wait_until (hands_position () >= 0);
  driver_settle ();
  figure_at_most ("F6 to the first game frame", figure_ms_since (start), "ms", 100);
  report_pace ("error in pace, 60 Hz");

  const guint slow = gtk_widget_add_tick_callback (GTK_WIDGET (driver_window ()), drag_redraws,
                                                   GINT_TO_POINTER (30000), NULL);

  report_pace ("error in pace, 30 Hz or less");
  gtk_widget_remove_tick_callback (GTK_WIDGET (driver_window ()), slow);
  driver_key ("F4");
  report_pace ("error in pace, during a search");
  g_assert_cmpint (karst_checker_get_progress (karst_window_get_checker (hands_window ())), >=, 0);
}

/* Prints the milliseconds until a window with "cave" in its title shows, and the peak memory. */
static const char launch_script[] =
    "while xdotool search --name cave >/dev/null; do :; done\n"
    "start=$(date +%s%N); \"$@\" >/dev/null 2>&1 &\n"
    "until xdotool search --onlyvisible --name cave >/dev/null; do :; done\n"
    "echo $((($(date +%s%N) - start) / 1000000)); sleep 1.5; awk '/VmHWM/ { print $2 }' "
    "/proc/$!/status; kill -9 $!";

static void
bench_start (Scratch *scratch)
{
  enum
  {
    RUNS = 7
  };
  static const char *const commands[2][2] = { { "karst", "cave.karst" }, { "tiled", "cave.tmx" } };
  double times[2][RUNS], memory[2][RUNS];

  scratch_shell (scratch, 0,
                 "karst-cli new cave.karst --example; karst-cli export cave.karst -o cave.tmx");
  for (int i = 0; i < 2 * RUNS; i++)
    {
      char *rest;

      scratch_run (scratch, "bash", "-c", launch_script, "launch", commands[i % 2][0],
                   commands[i % 2][1]);
      times[i % 2][i / 2] = g_ascii_strtod (scratch->out, &rest);
      memory[i % 2][i / 2] = g_ascii_strtod (rest, NULL) / 1024;
    }
  figure_report ("time to the first window", figure_median (times[0], RUNS), "ms");
  figure_at_most ("that over Tiled's",
                  figure_median (times[0], RUNS) / figure_median (times[1], RUNS), "times", 1.5);
  figure_report ("peak memory", figure_median (memory[0], RUNS), "MB");
  figure_at_most ("that over Tiled's",
                  figure_median (memory[0], RUNS) / figure_median (memory[1], RUNS), "times", 1.2);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/bench/start", bench_start);
  driver_add ("/bench/pace", bench_pace);
  driver_add ("/bench/frames", bench_frames);
  return driver_run () || figure_status ();
}
