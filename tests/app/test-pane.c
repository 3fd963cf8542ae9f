/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The play pane as a machine on the desktop: its picture, keyboard, sound and models. */

#include <fcntl.h>
#include <glib/gstdio.h>
#include <math.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/hands.h"
#include "app/meter.h"
#include "app/play/blocks.h"
#include "app/play/fullscreen.h"
#include "app/play/screen.h"
#include "support/figure.h"
#include "support/fixture.h"

/* X's number for the key that has P on an English keyboard. */
#define P_KEYCODE "33"

static KarstPlayer *
get_player (void)
{
  return karst_window_get_player (hands_window ());
}

static const KarstMachineState *
get_state (void)
{
  return karst_session_get_state (karst_player_get_session (get_player ()));
}

static const char *
get_text (const char *id)
{
  return gtk_inscription_get_text (GTK_INSCRIPTION (driver_find (id)));
}

static void
play (const char *key)
{
  driver_key (key);
  driver_wait_until (hands_position () > 0);
}

static void
choose_machine (const char *name)
{
  driver_click ("Play-Test Menu");
  driver_click (name);
  driver_wait_until (hands_position () > 0);
}

static void
test_russian_layout (Scratch *scratch)
{
  KarstBrush *brush = karst_editor_get_brush (driver_open (NULL));

  play ("F5");
  scratch_shell (scratch, 0, "setxkbmap ru,us");
  driver_settle ();
  scratch_shell (scratch, 0, "xdotool keydown " P_KEYCODE);
  driver_wait_until (hands_watch ("scroll") > 2);
  scratch_shell (scratch, 0, "xdotool keyup " P_KEYCODE "; setxkbmap us");
  driver_wait_until (get_state ()->switches == 0);
  g_assert_cmpstr (karst_brush_get_tool (brush), ==, "stamp");
}

static void
end_with_parent (gpointer unused)
{
  prctl (PR_SET_PDEATHSIG, SIGTERM);
}

/* A PulseAudio server at the desktop's socket, whose loudspeaker is the pipe at @path. */
static GSubprocess *
start_sound_server (const char *path)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_autofree char *sink =
      g_strdup_printf ("module-pipe-sink file=%s use_system_clock_for_timing=yes", path);
  g_autofree char *socket =
      g_strdup_printf ("module-native-protocol-unix auth-anonymous=yes socket=%s",
                       g_getenv ("PULSE_SERVER") + strlen ("unix:"));
  g_autoptr (GError) error = NULL;

  g_subprocess_launcher_set_child_setup (launcher, end_with_parent, NULL, NULL);

  GSubprocess *server = g_subprocess_launcher_spawn (
      launcher, &error, "pulseaudio", "-n", "--use-pid-file=no", "--realtime=no",
      "--high-priority=no", "--disable-shm", "-L", sink, "-L", socket, NULL);

  g_assert_no_error (error);
  return server;
}

static bool
hears_sound (int pipe)
{
  uint8_t bytes[4096];

  for (ssize_t count; (count = read (pipe, bytes, sizeof bytes)) > 0;)
    for (ssize_t i = 0; i < count; i++)
      if (bytes[i] != 0)
        return true;
  return false;
}

static void
test_late_sound_server (Scratch *scratch)
{
  const char *path = scratch_path (scratch, "loudspeaker");

  g_assert_no_errno (mkfifo (path, 0600));
  driver_open (NULL);
  play ("<Control>F5");
  driver_wait_until (hands_position () > 10);

  const int pipe = g_open (path, O_RDONLY | O_NONBLOCK);
  g_autoptr (GSubprocess) server = start_sound_server (path);

  driver_wait_until (hears_sound (pipe));
  g_subprocess_force_exit (server);
  g_assert_true (g_subprocess_wait (server, NULL, NULL));
  g_close (pipe, NULL);
}

/* On the title screen each frame is a tick, and in play a frame ends within one. */
static bool
is_in_play (void)
{
  return !karst_session_is_settled (karst_player_get_session (get_player ()));
}

/* An edit that is made while the title shows is in the game once it starts. */
static void
test_title (Scratch *scratch)
{
  driver_open (NULL);
  driver_click ("Play From the Title Screen");
  driver_wait_until (hands_position () > 25);
  driver_screenshot ("title");
  g_assert_false (is_in_play ());
  hands_click (25, 0);
  driver_click ("KarstScreen");
  driver_key_down ("space");
  driver_wait_until (is_in_play ());
  driver_key_up ("space");
  driver_key_down ("Right");
  driver_wait_until (hands_watch ("shield") < 95);
  g_assert_cmpint (hands_watch ("scroll"), ==, 8);
}

static void
test_fullscreen (Scratch *scratch)
{
  g_autoptr (KarstProject) project = fixture_game_new ();

  driver_open (project);

  KarstPlayer *player = get_player ();
  GdkRectangle monitor;

  gdk_monitor_get_geometry (
      g_list_model_get_item (gdk_display_get_monitors (gdk_display_get_default ()), 0), &monitor);
  driver_key ("F11");
  driver_wait_until (KARST_IS_FULLSCREEN (driver_window ()) && karst_player_is_running (player));
  g_assert_cmpint (gtk_widget_get_width (driver_find ("KarstScreen")), ==, monitor.width);
  g_assert_cmpint (gtk_widget_get_height (driver_find ("KarstScreen")), ==, monitor.height);
  driver_key_down ("Right");
  driver_wait_until (karst_player_get_tick (player)->scroll > 2);
  driver_key_up ("Right");
  driver_screenshot ("fullscreen");
  driver_key ("F7");
  g_assert_false (karst_player_is_running (player));
  driver_key ("F7");
  driver_key ("F11");
  g_assert_true (KARST_IS_WINDOW (driver_window ()));
  g_assert_true (karst_player_is_running (player));

  driver_click ("Full Screen (F11)");
  g_assert_true (KARST_IS_FULLSCREEN (driver_window ()));
  driver_key ("Escape");
  g_assert_false (karst_player_is_running (player));
  g_assert_true (KARST_IS_CANVAS (gtk_window_get_focus (driver_window ())));
}

static void
test_even_pixels (void)
{
  static const struct
  {
    double scale;
    int display_pixels;
  } cases[] = { { 1, 2 }, { 1.25, 2 }, { 1.5, 3 }, { 1.75, 3 }, { 2, 4 } };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const double scale = cases[i].scale;
      const KarstScreenPlace place = karst_screen_place (541, 407, scale);

      g_assert_cmpfloat_with_epsilon (place.zoom * scale, cases[i].display_pixels, 1e-9);
      g_assert_cmpfloat_with_epsilon (remainder (place.left * scale, 1), 0, 1e-9);
      g_assert_cmpfloat_with_epsilon (remainder (place.top * scale, 1), 0, 1e-9);
    }
}

static void
test_inspectors (Scratch *scratch)
{
  g_autoptr (KarstProject) project = fixture_game_new ();
  g_autoptr (KarstScript) script = karst_script_parse (project->levels[0].replays[0].script, NULL);

  driver_open (project);
  driver_find ("KarstRing");
  driver_screenshot ("idle");
  gtk_widget_activate_action (GTK_WIDGET (hands_window ()), "play.speed", "d", 8.0);
  karst_player_watch (get_player (), script);
  driver_wait_until (hands_position () > 200);
  driver_key ("F7");
  driver_screenshot ("flight");
  g_assert_cmpint (g_ascii_strtoll (get_text ("fuel"), NULL, 10), ==, hands_watch ("fuel"));
  g_assert_true (g_str_has_prefix (get_text ("pace"), "A real 48K"));
  g_assert_null (driver_peek ("tstates"));
  gtk_widget_grab_focus (driver_find ("details"));
  driver_key ("space");
  driver_screenshot ("details");
  g_assert_cmpint (g_ascii_strtoll (get_text ("scroll"), NULL, 10), ==, hands_watch ("scroll"));
}

static void
test_either_machine (Scratch *scratch)
{
  driver_open (NULL);
  play ("F5");
  g_assert_cmpint (get_state ()->model, ==, KARST_MODEL_48K);
  choose_machine ("128K");
  g_assert_cmpint (get_state ()->model, ==, KARST_MODEL_128K);
  driver_key_down ("Right");
  driver_wait_until (hands_watch ("scroll") > 2);
}

static const char paging_source[] = "  org $8000\n"
                                    "  di\n"
                                    "  ld bc,$7FFD\n"
                                    "  ld a,$13\n"
                                    "  out (c),a\n"
                                    "  ld a,'K'\n"
                                    "  ld ($C000),a\n"
                                    "  ld a,$14\n"
                                    "  out (c),a\n"
                                    "  jr $\n"
                                    "  end $8000\n";

static void
test_banks (Scratch *scratch)
{
  scratch_write (scratch, "paging.asm", paging_source, -1);
  scratch_shell (scratch, 0, "pasmo --tapbas paging.asm paging.tap");
  driver_open (NULL);
  driver_click ("Memory");
  karst_player_run_program (get_player (), scratch_path (scratch, "paging.tap"));
  driver_find ("Run as 128K");
  driver_screenshot ("hint");
  g_assert_null (driver_peek ("banks"));
  hands_enter ("address", "3:$C000");
  g_assert_true (driver_shows ("A 48K has no bank 3"));

  driver_click ("Run as 128K");
  driver_wait_until (hands_position () > 0 && get_state ()->paging == 0x14);
  driver_key ("F7");
  g_assert_null (driver_peek ("Run as 128K"));
  g_assert_cmpstr (get_text ("paging"), ==, "Bank 4 is at $C000, and bank 5 is on screen");
  hands_enter ("address", "3:$C000");
  driver_screenshot ("banks");
  g_assert_true (g_str_has_prefix (get_text ("bytes"), "$C000  4B 00"));
  hands_choose ("banks", "As Paged");
  g_assert_true (g_str_has_prefix (get_text ("bytes"), "$C000  00 00"));

  driver_click ("Watches");
  hands_enter ("add", "3:$C000");

  GtkGrid *grid = GTK_GRID (gtk_widget_get_parent (driver_find ("3:$C000")));

  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (gtk_grid_get_child_at (grid, 2, 0))), ==,
                   "75");
}

#define STALL_MS 60

static gboolean
stall (gpointer count)
{
  g_usleep (STALL_MS * G_TIME_SPAN_MILLISECOND);
  ++*(int *) count;
  return G_SOURCE_CONTINUE;
}

/* A stall between drawings is three of the Spectrum's frames, of which only the last can show. */
static void
test_meter (Scratch *scratch)
{
  int n_stalls = 0;

  driver_open (NULL);
  play ("F5");
  meter_start ();

  const guint timeout = g_timeout_add (3 * STALL_MS, stall, &n_stalls);

  driver_wait_until (n_stalls == 3);
  g_source_remove (timeout);
  driver_settle ();

  const MeterReading reading = meter_stop ();

  g_assert_cmpfloat (reading.p99_ms, >=, STALL_MS);
  g_assert_cmpfloat (reading.shown_rate, >, 0);
  g_assert_cmpfloat (reading.shown_rate, <, reading.run_rate);
}

static void
test_percentile (void)
{
  double values[200];

  for (int i = 0; i < 200; i++)
    values[i] = 200 - i;
  g_assert_cmpfloat (figure_percentile (values, 200, 99), ==, 198);
  g_assert_cmpfloat (figure_percentile (values, 10, 99), ==, 10);
}

/* At a fractional scale, the blocks' edges may fall within the display's pixels. */
static void
test_no_seams (Scratch *scratch)
{
  enum
  {
    WIDTH = 300,
    HEIGHT = 200
  };
  static const KarstPicture black;
  const double scale = 1.25;
  const graphene_rect_t whole =
      GRAPHENE_RECT_INIT (0, 0, KARST_PICTURE_WIDTH / scale, KARST_PICTURE_HEIGHT / scale);
  g_autofree KarstBlocks *blocks = g_new0 (KarstBlocks, 1);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  const guint32 *pixels = (guint32 *) cairo_image_surface_get_data (surface);
  cairo_t *cr = cairo_create (surface);

  karst_blocks_snapshot (blocks, snapshot, &black, &whole, &whole);
  karst_blocks_clear (blocks);

  GskRenderNode *node = gtk_snapshot_free_to_node (snapshot);

  cairo_translate (cr, -1.5, -1.25);
  cairo_scale (cr, scale, scale);
  gsk_render_node_draw (node, cr);
  cairo_surface_flush (surface);
  for (int i = 0; i < WIDTH * HEIGHT; i++)
    g_assert_cmphex (pixels[i], ==, 0xFF000000);
  gsk_render_node_unref (node);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/pane/p-flies-with-a-russian-layout", test_russian_layout);
  driver_add ("/pane/sound-comes-with-a-late-server", test_late_sound_server);
  driver_add ("/pane/plays-from-the-title-screen", test_title);
  driver_add ("/pane/f11-fills-the-screen", test_fullscreen);
  g_test_add_func ("/pane/pixels-are-even-at-any-scale", test_even_pixels);
  driver_add ("/pane/inspectors-lead-with-fuel", test_inspectors);
  driver_add ("/pane/plays-as-either-machine", test_either_machine);
  driver_add ("/pane/paging-gets-a-hint-and-shows-its-banks", test_banks);
  driver_add ("/meter/counts-all-work-and-only-frames-shown", test_meter);
  g_test_add_func ("/meter/percentile-is-by-nearest-rank", test_percentile);
  driver_add ("/pane/no-seams-at-a-fractional-scale", test_no_seams);
  return driver_run ();
}
