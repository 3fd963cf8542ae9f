/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The real window, with the cairo renderer. */

#include <time.h>

#include "app/hands.h"
#include "app/meter.h"
#include "formats/project/example.h"
#include "support/figure.h"
#include "support/fixture.h"

#define NATIVE_RATE (3500000.0 / 69888)
#define FRAME_MS    8

/* The mouse reports 125 times a second, and zigzags so that it keeps meeting new cells. */
#define MOVE_SECONDS "0.008"
#define N_MOVES      600
#define SWEEP_MOVES  100
#define CLIMB_MOVES  70
#define MOVE_PIXELS  6
#define MARGIN       12

/* Each stroke ends within the measured time, since its end brings an undo step and the checks. */
#define STROKE_MOVES 50

#define PACE_MS     8000
#define SETTLING_MS 3000 /* for scroll bars and the like to fade */
#define IDLE_MS     3000

static int
direction_at (int move, int moves_each_way)
{
  return move / moves_each_way % 2 == 0 ? 1 : -1;
}

/* The mouse is another program's, so that the window's thread does only what it does for a user.
 * With these flags GLib starts it without a fork, after which each page of the window's own memory
 * would fault once. */
static GSubprocess *
start_mouse (void)
{
  g_autoptr (GError) error = NULL;
  GSubprocess *mouse = g_subprocess_new (
      G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_INHERIT_FDS, &error, "xdotool", "-", NULL);

  g_assert_no_error (error);
  return mouse;
}

static void
sweep_mouse (GSubprocess *mouse, guint button)
{
  g_autoptr (GString) script = g_string_new (NULL);

  for (int i = 0; i < N_MOVES; i++)
    {
      if (i % STROKE_MOVES == 0)
        g_string_append_printf (script, "mouseup %u\nmousedown %u\n", button, button);
      g_string_append_printf (script, "mousemove_relative -- %d %d\nsleep " MOVE_SECONDS "\n",
                              MOVE_PIXELS * direction_at (i, SWEEP_MOVES),
                              direction_at (i, CLIMB_MOVES));
    }
  g_string_append_printf (script, "mouseup %u\n", button);
  g_subprocess_communicate_utf8_async (mouse, script->str, NULL, NULL, NULL);
  driver_wait_until (g_subprocess_get_identifier (mouse) == NULL);
}

static MeterReading
measure_drag (guint button)
{
  KarstEditor *editor = karst_window_get_editor (hands_window ());
  KarstDocument *document = karst_editor_get_document (editor);
  const double top = MAX (karst_view_y (hands_view (), 0), KARST_RULER_HEIGHT);
  g_autoptr (GSubprocess) mouse = start_mouse ();

  driver_move (driver_find ("KarstCanvas"), MARGIN, top + MARGIN);
  meter_start ();
  sweep_mouse (mouse, button);

  const MeterReading reading = meter_stop ();

  driver_settle ();
  g_assert_true (button != GDK_BUTTON_PRIMARY || karst_document_get_undo_label (document) != NULL);
  for (int i = 0; i < N_MOVES / STROKE_MOVES; i++)
    karst_editor_undo (editor);
  return reading;
}

static void
report_drag (const char *what, guint button)
{
  const MeterReading reading = measure_drag (button);
  g_autofree char *title = g_strdup_printf ("frame at the 99th percentile, %s", what);

  figure_at_most (title, reading.p99_ms, "ms", FRAME_MS);
  g_print ("  %d frames at zoom %.2f; median %.2f ms; 99th percentile of CPU time %.2f ms\n",
           reading.n_frames, hands_view ()->zoom, reading.median_ms, reading.p99_cpu_ms);
}

static void
zoom (const char *how)
{
  gtk_widget_activate_action (GTK_WIDGET (hands_window ()), "view.zoom", "s", how);
  driver_settle ();
}

static void
report_live_edits (const KarstProject *project)
{
  driver_open (project);
  driver_key ("F5");
  driver_wait_until (hands_position () > 0);
  report_drag ("painting into the game", GDK_BUTTON_PRIMARY);
  zoom ("ring");
  report_drag ("the same, zoomed out", GDK_BUTTON_PRIMARY);
  zoom ("rows");
  zoom ("in");
  zoom ("in");
  report_drag ("the same, zoomed in", GDK_BUTTON_PRIMARY);
  report_drag ("panning during the game", GDK_BUTTON_MIDDLE);
  g_assert_true (karst_player_is_running (karst_window_get_player (hands_window ())));
}

static void
bench_live_edits (Scratch *scratch)
{
  g_autoptr (KarstProject) project = fixture_game_new ();

  report_live_edits (project);
}

/* It has twelve levels, cover and animated tiles, and its ship starts beside a sign. */
static void
bench_live_edits_in_sinkhole (Scratch *scratch)
{
  g_autoptr (KarstProject) project = karst_example_new ();

  report_live_edits (project);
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

/* The two take turns, so that a busy spell of the machine slows both. */
static double
compare_strokes (KarstEditor *worn, const KarstProject *project)
{
  KarstEditor *fresh = driver_open (project);
  double early = 0, late = 0;

  for (int i = 0; i < 4; i++)
    {
      early += time_strokes (fresh, 1024);
      late += time_strokes (worn, 1024);
    }
  gtk_window_destroy (driver_window ());
  driver_settle ();
  return late / early;
}

static void
bench_frames (Scratch *scratch)
{
  g_autoptr (KarstProject) project = fixture_game_new ();
  KarstEditor *editor = driver_open (project);

  report_drag ("painting", GDK_BUTTON_PRIMARY);
  report_drag ("panning", GDK_BUTTON_MIDDLE);
  time_strokes (editor, 100000);
  figure_at_most ("a stroke after 100,000, over one before", compare_strokes (editor, project),
                  "times", 1.2);
  report_drag ("painting after them", GDK_BUTTON_PRIMARY);
}

/* A display's redraws, which take @data's microseconds each, and come as often as that allows. */
static gboolean
drag_redraws (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  g_usleep (GPOINTER_TO_INT (data));
  return G_SOURCE_CONTINUE;
}

static MeterReading
measure_pace (void)
{
  const gint64 start = g_get_monotonic_time ();

  meter_start ();
  driver_wait_until (figure_ms_since (start) > PACE_MS);
  return meter_stop ();
}

static double
get_error (double rate)
{
  return 100 * ABS (rate / NATIVE_RATE - 1);
}

static void
report_pace (const char *when)
{
  g_autofree char *title = g_strdup_printf ("error in frames shown a second, %s", when);

  figure_at_most (title, get_error (measure_pace ().shown_rate), "%", 1);
}

static void
note_game_frame (gint64 *shown)
{
  if (*shown == 0 && hands_position () >= 0)
    *shown = g_get_monotonic_time ();
}

/* To the end of the first drawing of the window that has the game in it. */
static double
time_first_frame (void)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (hands_window ()));
  gint64 shown = 0;
  const gulong handler = g_signal_connect_data (clock, "after-paint", G_CALLBACK (note_game_frame),
                                                &shown, NULL, G_CONNECT_AFTER | G_CONNECT_SWAPPED);
  const gint64 start = g_get_monotonic_time ();

  driver_key ("F6");
  driver_wait_until (shown != 0);
  g_signal_handler_disconnect (clock, handler);
  return (double) (shown - start) / G_TIME_SPAN_MILLISECOND;
}

static void
bench_pace (Scratch *scratch)
{
  g_autoptr (KarstProject) project = fixture_game_new ();
  KarstLevel *level = &project->levels[0];

  /* An enemy that cannot move sits on the start, so a search runs to its time limit. */
  level->enemies[level->n_enemies++] = (KarstEnemy){ 15, 0, true, true, 0, 0 };
  level->map[0][14] = level->map[1][14] = level->map[0][17] = 1;
  driver_open (project);
  hands_point (30, 3);
  figure_at_most ("F6 to the first game frame", time_first_frame (), "ms", 100);
  report_pace ("at 60 Hz");

  const guint slow = gtk_widget_add_tick_callback (GTK_WIDGET (driver_window ()), drag_redraws,
                                                   GINT_TO_POINTER (30000), NULL);

  const MeterReading slowed = measure_pace ();

  figure_report ("frames shown a second, at 30 Hz or less", slowed.shown_rate, "");
  figure_at_most ("error in the game's speed then", get_error (slowed.run_rate), "%", 1);
  gtk_widget_remove_tick_callback (GTK_WIDGET (driver_window ()), slow);
  driver_key ("F4");
  report_pace ("during a search");
  g_assert_cmpint (karst_checker_get_progress (karst_window_get_checker (hands_window ())), >=, 0);
}

static double
get_process_cpu_ms (void)
{
  return 1000.0 * (double) clock () / CLOCKS_PER_SEC;
}

/* The driver's own waiting wakes the main loop, so this does without it. */
static void
report_idleness (void)
{
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);

  g_timeout_add_once (SETTLING_MS, (GSourceOnceFunc) g_main_loop_quit, loop);
  g_main_loop_run (loop);

  const double before = get_process_cpu_ms ();

  g_timeout_add_once (IDLE_MS, (GSourceOnceFunc) g_main_loop_quit, loop);
  g_main_loop_run (loop);
  figure_at_most ("CPU that the idle window then uses",
                  100 * (get_process_cpu_ms () - before) / IDLE_MS, "%", 0.1);
}

static void
bench_players (Scratch *scratch)
{
  g_autoptr (KarstProject) project = karst_example_new ();

  driver_open (project);

  GtkWidget *window = GTK_WIDGET (hands_window ());
  KarstSimulator *simulator = karst_window_get_simulator (hands_window ());
  KarstVerdicts *verdicts = karst_checker_get_verdicts (karst_window_get_checker (hands_window ()));

  driver_wait_until (!karst_verdicts_are_pending (verdicts));

  const gint64 start = g_get_monotonic_time ();

  gtk_widget_activate_action (window, "win.players", NULL);
  driver_wait_until (karst_simulator_get_rating (simulator, 0).now != NULL);
  driver_settle ();
  figure_at_most ("time to the players' first picture", figure_ms_since (start), "ms", 300);

  driver_key ("F5");
  driver_wait_until (hands_position () > 0);
  gtk_widget_activate_action (window, "players.run-all", NULL);
  meter_start ();
  driver_wait_until (!karst_simulator_is_running (simulator) || figure_ms_since (start) > PACE_MS);
  figure_at_most ("error in frames shown a second, while they play",
                  get_error (meter_stop ().shown_rate), "%", 1);
  karst_simulator_cancel (simulator);
  karst_player_stop (karst_window_get_player (hands_window ()));
  report_idleness ();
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
  double times[2][RUNS], memory[2][RUNS], ratios[RUNS];

  fixture_save_game (scratch, "cave.karst");
  scratch_shell (scratch, 0, "karst-cli export cave.karst -o cave.tmx");
  for (int i = 0; i < 2 * RUNS; i++)
    {
      char *rest;

      scratch_run (scratch, "bash", "-c", launch_script, "launch", commands[i % 2][0],
                   commands[i % 2][1]);
      times[i % 2][i / 2] = g_ascii_strtod (scratch->out, &rest);
      memory[i % 2][i / 2] = g_ascii_strtod (rest, NULL) / 1024;
    }
  /* Each against the start of Tiled that follows it, as the machine's speed comes and goes. */
  for (int i = 0; i < RUNS; i++)
    ratios[i] = times[0][i] / times[1][i];
  figure_report ("time to the first window", figure_median (times[0], RUNS), "ms");
  figure_at_most ("that over Tiled's", figure_median (ratios, RUNS), "times", 1.3);
  figure_report ("peak memory", figure_median (memory[0], RUNS), "MB");
  figure_at_most ("that over Tiled's",
                  figure_median (memory[0], RUNS) / figure_median (memory[1], RUNS), "times", 1.1);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/bench/start", bench_start);
  driver_add ("/bench/pace", bench_pace);
  driver_add ("/bench/players", bench_players);
  driver_add ("/bench/frames", bench_frames);
  driver_add ("/bench/live-edits", bench_live_edits);
  driver_add ("/bench/live-edits-in-sinkhole", bench_live_edits_in_sinkhole);
  return driver_run () || figure_status ();
}
