/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/hands.h"
#include "app/play/gamepad.h"
#include "app/play/teletext-page.h"
#include "support/fixture.h"

#include <linux/input-event-codes.h>

static KarstPlayer *
get_player (void)
{
  return karst_window_get_player (hands_window ());
}

static void
fly_right_to (int scroll)
{
  driver_key ("F5");
  driver_wait_until (hands_position () > 0);
  driver_key_down ("Right");
  driver_wait_until (hands_watch ("scroll") >= scroll);
  driver_key ("F7");
  driver_key_up ("Right");
}

static void
test_from_pointer (Scratch *scratch)
{
  driver_open (NULL);
  hands_point (60, 9);
  driver_key ("F6");
  driver_wait_until (hands_position () > 0);
  g_assert_cmpint (hands_watch ("scroll"), ==, 45);
  g_assert_cmpint (hands_watch ("altitude"), ==, 72);
  driver_key ("o");
  driver_wait_until (hands_watch ("facing") == 0);
  g_assert_cmpstr (
      karst_brush_get_tool (karst_editor_get_brush (karst_window_get_editor (hands_window ()))), ==,
      "stamp");
  driver_click ("Restart");
  driver_wait_until (hands_watch ("facing") == 1 && hands_watch ("scroll") == 45);
}

static void
test_scrubbing (Scratch *scratch)
{
  driver_open (NULL);
  fly_right_to (40);

  const int last = hands_position (), scroll = hands_watch ("scroll");
  GtkWidget *timeline = driver_find ("timeline");

  driver_key ("F8");
  g_assert_cmpint (hands_watch ("scroll"), ==, scroll - 1);
  driver_key ("F9");
  g_assert_cmpint (hands_watch ("scroll"), ==, scroll);
  driver_click_at (timeline, gtk_widget_get_width (timeline) / 2.0,
                   gtk_widget_get_height (timeline) / 2.0, GDK_BUTTON_PRIMARY);
  g_assert_cmpint (ABS (hands_position () - last / 2), <, last / 4);

  const int resumed = hands_watch ("scroll");

  g_assert_cmpint (resumed, <, scroll);
  driver_key ("F7");
  driver_wait_until (hands_position () > last);
  g_assert_cmpint (hands_watch ("scroll"), ==, resumed);
}

static void
test_scrubbing_on (Scratch *scratch)
{
  driver_open (NULL);
  driver_key ("F5");
  driver_wait_until (hands_position () > 30);

  GtkRange *timeline = GTK_RANGE (driver_find ("timeline"));

  driver_wait_until (hands_position () > gtk_range_get_value (timeline) + 5);

  const int present = hands_position ();

  g_signal_emit_by_name (timeline, "move-slider", GTK_SCROLL_STEP_FORWARD);
  g_assert_false (karst_player_is_running (get_player ()));
  g_assert_cmpint (hands_position (), >=, present);
}

static void
test_live_edit (Scratch *scratch)
{
  driver_open (NULL);
  driver_key ("F5");
  driver_wait_until (hands_position () > 0);
  hands_click (25, 0);
  driver_click ("KarstScreen");
  driver_key_down ("Right");
  driver_wait_until (hands_watch ("shield") < 95);
  g_assert_cmpint (hands_watch ("scroll"), ==, 8);
}

static void
test_watches (Scratch *scratch)
{
  driver_open (NULL);
  driver_click ("Watches");
  hands_enter ("condition", "fuel < 94");
  driver_key ("F5");
  driver_wait_until (hands_position () > 0);
  driver_key_down ("Right");
  driver_wait_until (!karst_player_is_running (get_player ()));
  driver_key_up ("Right");
  g_assert_cmpint (hands_watch ("scroll"), ==, 16);

  hands_enter ("fuel", "7");
  g_assert_cmpint (hands_watch ("fuel"), ==, 7);
  hands_enter ("add", "view_origin");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (gtk_grid_get_child_at (
                       GTK_GRID (gtk_widget_get_parent (driver_find ("fuel"))), 2, 0))),
                   ==, "16");

  driver_click ("Memory");
  hands_enter ("address", "fuel");
  assert_contains (gtk_inscription_get_text (GTK_INSCRIPTION (driver_find ("bytes"))),
                   "  07 FF 5F FF");
  gtk_widget_activate_action (GTK_WIDGET (hands_window ()), "play.probes", NULL);
  driver_settle ();
  driver_screenshot ("memory");
}

static void
test_replay (Scratch *scratch)
{
  driver_open (NULL);
  fly_right_to (10);

  const int scroll = hands_watch ("scroll"), length = hands_position ();

  driver_click ("Replays");
  driver_click ("Save Replay");
  g_assert_cmpstr (hands_level ()->replays[0].name, ==, "Replay 1");
  karst_player_stop (get_player ());
  driver_click ("Replays");
  driver_click ("Replay 1");
  driver_wait_until (hands_position () == length && !karst_player_is_running (get_player ()));
  g_assert_cmpint (hands_watch ("scroll"), ==, scroll);
}

static void
test_proof (Scratch *scratch)
{
  g_autoptr (KarstProject) project = fixture_game_new ();

  project->levels[0].n_replays = 0;
  driver_open (project);
  driver_key ("F4");
  driver_click ("Save Replay");
  g_assert_true (driver_shows ("Proved. The route takes"));
  g_assert_cmpint (hands_level ()->n_replays, ==, 1);
  gtk_widget_activate_action (GTK_WIDGET (hands_window ()), "play.speed", "d", 8.0);
  driver_click ("Watch");
  driver_wait_until (hands_watch ("level") == 2);
  g_assert_cmpint (hands_watch ("rescued"), ==, 8);
}

/* The checker's answer comes through the main loop, which does not run until the wait. */
static void
test_checking (Scratch *scratch)
{
  g_autoptr (KarstProject) project = fixture_game_new ();
  KarstEditor *editor = driver_open (project);

  driver_key ("F3");
  driver_wait_until (!driver_shows ("Checking…") && driver_shows ("No problems"));
  driver_screenshot ("no-problems");
  karst_editor_begin (editor, "Block the Start")->map[0][KARST_START_COLUMN] = 1;
  karst_editor_commit (editor);
  g_assert_true (gtk_widget_get_mapped (driver_peek ("checking")));
  driver_wait_until (!driver_shows ("No problems"));
  driver_wait_until (!driver_shows ("Checking…"));
  driver_settle ();
  driver_screenshot ("problems");
  g_assert_false (driver_shows ("No problems"));
  g_assert_nonnull (driver_peek ("AdwActionRow"));
}

static void
test_teletext (Scratch *scratch)
{
  g_autoptr (KarstProject) project = fixture_game_new ();

  driver_open (project);
  driver_click ("Teletext");

  const KarstPage *page =
      karst_teletext_page_get_page (KARST_TELETEXT_PAGE (driver_find ("KarstTeletextPage")));
  const KarstPage first = *page;

  driver_wait_until (memcmp (page, &first, sizeof first) != 0);
  g_assert_cmpmem (page->cells[0] + 1, 11, "FERN HOLLOW", 11);
  driver_click ("Hold rows");
  driver_click ("Wide");
  driver_screenshot ("teletext");
  g_assert_cmphex (page->cells[0][0], ==, 0x92);
}

static void
test_program (Scratch *scratch)
{
  g_assert_cmpint (scratch_run (scratch, "sh", "-c",
                                "karst-cli new a.karst && karst-cli export a.karst -o a.tzx"),
                   ==, 0);
  driver_open (NULL);
  driver_click ("Main Menu");
  driver_click ("Run Tape or Snapshot…");
  driver_choose_file (scratch_path (scratch, "a.tzx"));
  driver_wait_until (hands_position () > 0);

  const KarstMachineState *state =
      karst_session_get_state (karst_player_get_session (get_player ()));
  KarstSwitches quote;

  driver_wait_until (state->cpu.im == 2);
  driver_key_down ("quotedbl");
  karst_switches_parse ("SYMBOL+P", &quote, NULL);
  driver_wait_until (state->switches == quote);

  karst_player_run_program (get_player (),
                            scratch_write (scratch, "b.tzx", "ZXTape!\x1A\1\24\20", -1));
  driver_find ("Could Not Play");
  g_assert_true (driver_shows ("b.tzx: the tape is damaged"));
}

static void
test_gamepad (Scratch *scratch)
{
  g_autoptr (KarstGamepad) pad = karst_gamepad_new ();

  karst_gamepad_set_button (pad, BTN_SOUTH, TRUE);
  karst_gamepad_set_axis (pad, ABS_X, -0.9);
  karst_gamepad_set_axis (pad, ABS_Y, 0.2);
  g_assert_cmphex (karst_gamepad_get_keys (pad), ==, KARST_KEY_FIRE | KARST_KEY_LEFT);
  karst_gamepad_set_button (pad, BTN_SOUTH, FALSE);
  karst_gamepad_set_axis (pad, ABS_X, 0);
  karst_gamepad_set_axis (pad, ABS_Y, -1);
  g_assert_cmphex (karst_gamepad_get_keys (pad), ==, KARST_KEY_UP);
}

static void
test_level_order (Scratch *scratch)
{
  KarstEditor *editor = driver_open (NULL);

  hands_click (30, 10);
  fly_right_to (2);
  driver_key ("Insert");
  driver_key ("<Alt>Right");
  g_assert_cmpint (hands_level ()->map[10][30], ==, 1);
  driver_key ("<Control>l");
  g_assert_cmpint (karst_editor_get_project (editor)->n_levels, ==, 2);
  g_assert_null (karst_player_get_session (get_player ()));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/play/from-the-pointer", test_from_pointer);
  driver_add ("/play/scrub-and-resume", test_scrubbing);
  driver_add ("/play/scrub-forward-while-running", test_scrubbing_on);
  driver_add ("/play/live-edit-stops-the-ship", test_live_edit);
  driver_add ("/play/pause-when-poke-and-memory", test_watches);
  driver_add ("/play/replay-is-saved-and-watched", test_replay);
  driver_add ("/play/proof-is-watched", test_proof);
  driver_add ("/play/checks-never-show-a-stale-all-clear", test_checking);
  driver_add ("/play/teletext-scrolls", test_teletext);
  driver_add ("/play/any-program", test_program);
  driver_add ("/play/gamepad-gives-keys", test_gamepad);
  driver_add ("/play/keeps-to-its-level-and-its-keys", test_level_order);
  return driver_run ();
}
