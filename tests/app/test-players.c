/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/hands.h"
#include "simulation/heat-map.h"
#include "support/caves.h"
#include "support/fixture.h"

#define TRAP_COLUMN 22
#define GAP_ROW     3
#define EXIT_COLUMN 27

/* A short flight, since each test sends thousands along it. */
static void
lay_out (KarstLevel *level, bool has_trap)
{
  level->exit.column = EXIT_COLUMN;
  if (!has_trap)
    return;
  caves_fill (level, TRAP_COLUMN, 0, 1, KARST_ROWS, SPIKES);
  caves_fill (level, TRAP_COLUMN, GAP_ROW, 1, 1, AIR);
}

static KarstEditor *
open_trap (void)
{
  g_autoptr (KarstProject) project = caves_new ();

  lay_out (&project->levels[0], true);
  return driver_open (project);
}

static KarstSimulator *
get_simulator (void)
{
  return karst_window_get_simulator (hands_window ());
}

static KarstRating
get_rating (void)
{
  return karst_simulator_get_rating (
      get_simulator (), karst_editor_get_level_index (karst_window_get_editor (hands_window ())));
}

static const KarstFindings *
wait_for_all (void)
{
  driver_wait_until (!karst_simulator_is_running (get_simulator ()));
  driver_settle ();
  g_assert_true (get_rating ().is_whole);
  return get_rating ().now;
}

G_GNUC_PRINTF (1, 2)
static bool
shows (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *text = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  return driver_peek (text) != NULL;
}

static graphene_point_t
find_middle (KarstCell cell)
{
  const KarstView *view = hands_view ();
  const int column = karst_view_nearest_column (view, cell.column);

  return GRAPHENE_POINT_INIT (karst_view_x (view, (column + 0.5) * KARST_TILE_SIZE),
                              karst_view_y (view, (cell.row + 0.5) * KARST_TILE_SIZE));
}

/* Beside the line that leads to a hot spot's number. */
static bool
shows_deaths_at (KarstCell cell)
{
  const graphene_point_t middle = find_middle (cell);

  return driver_pixel (driver_find ("KarstCanvas"), middle.x + 2, middle.y - 1)
         == (karst_trace_colour (KARST_TRACE_DEATHS) & 0xFFFFFF);
}

static void
test_edit (Scratch *scratch)
{
  KarstEditor *editor = open_trap ();

  driver_click ("Players");
  g_assert_true (driver_shows ("not been compared with people"));
  g_assert_false (karst_simulator_is_running (get_simulator ()));
  driver_click ("Simulate");

  const KarstFindings *findings = wait_for_all ();
  const KarstHotSpot spot = findings->hot_spots[0];
  const double difficulty = findings->difficulty;

  driver_screenshot ("players-trap");
  g_assert_cmpint (ABS (spot.cell.column - TRAP_COLUMN), <=, 2);
  g_assert_true (driver_shows ("A hazard") && shows ("%d deaths", spot.deaths));
  g_assert_true (shows ("%.0f", difficulty) && shows ("1000 players"));
  g_assert_true (shows_deaths_at (spot.cell));

  /* The stroke is not yet whole. */
  KarstLevel *level = karst_editor_begin (editor, "Open");

  caves_fill (level, TRAP_COLUMN, 0, 1, KARST_ROWS, AIR);
  karst_document_update (karst_editor_get_document (editor));
  driver_settle ();
  g_assert_false (driver_shows ("A hazard") || shows ("%.0f", difficulty));
  g_assert_false (shows_deaths_at (spot.cell));
  g_assert_true (shows ("was %.0f", difficulty));

  karst_editor_commit (editor);
  g_assert_cmpfloat (wait_for_all ()->difficulty, <, difficulty);
  g_assert_true (driver_shows ("Nobody loses a life") && shows ("was %.0f", difficulty));

  /* Out of sight, an edit starts nothing. */
  driver_click ("Flight");
  karst_editor_undo (editor);
  g_assert_false (karst_simulator_is_running (get_simulator ()));
  g_assert_null (get_rating ().now);
}

static void
test_watch (Scratch *scratch)
{
  KarstEditor *editor = open_trap ();
  KarstPlayer *player = karst_window_get_player (hands_window ());

  driver_key ("<Shift>F4");

  const KarstHotSpot spot = wait_for_all ()->hot_spots[0];

  g_object_set (player, "speed", 8.0, NULL);
  driver_click ("Watch One of These Deaths");
  driver_wait_until (hands_position () == spot.tick && !karst_player_is_running (player));
  g_assert_cmpint (hands_watch ("mode"), ==, MODE_DYING);
  g_assert_cmpint (ABS (karst_player_get_tick (player)->x / KARST_TILE_SIZE - TRAP_COLUMN), <=, 2);
  karst_player_stop (player);
  g_object_set (player, "speed", 1.0, NULL);
  driver_settle ();

  /* Its number is a cell and 9 pixels below it. */
  const graphene_point_t middle = find_middle (spot.cell);

  driver_click_at (driver_find ("KarstCanvas"), middle.x,
                   middle.y + KARST_TILE_SIZE * hands_view ()->zoom + 9, GDK_BUTTON_PRIMARY);
  g_assert_null (karst_document_get_undo_label (karst_editor_get_document (editor)));
  driver_wait_until (hands_position () >= 0);
  g_object_set (player, "speed", 8.0, NULL);
  karst_player_seek (player, 0);
  driver_key_down ("Left");
  karst_player_set_running (player, true);
  driver_wait_until (hands_position () > spot.tick);
  g_assert_cmpint (hands_watch ("facing"), ==, 0);
}

static void
test_end_of_script (Scratch *scratch)
{
  g_autoptr (KarstProject) project = caves_new ();
  g_autoptr (KarstScript) script = karst_script_parse ("40 right\n460 none", NULL);

  driver_open (project);
  karst_player_watch_end (karst_window_get_player (hands_window ()), script, 100);
  driver_wait_until (hands_position () >= 0);
  g_assert_cmpint (hands_position (), >=, 400);
  g_assert_cmpint (hands_watch ("scroll"), ==, 40);
}

static void
test_cancel (Scratch *scratch)
{
  g_autoptr (KarstProject) project = fixture_game_new ();

  driver_open (project);
  driver_key ("<Shift>F4");
  driver_wait_until (get_rating ().now != NULL);
  g_assert_false (get_rating ().is_whole);
  g_assert_nonnull (driver_peek ("GtkProgressBar"));
  gtk_widget_activate (driver_find ("Cancel"));
  driver_wait_until (!karst_simulator_is_running (get_simulator ()));
  g_assert_null (get_rating ().now);
  driver_find ("Simulate");
}

static void
test_game (Scratch *scratch)
{
  g_autoptr (KarstProject) project = caves_new ();

  project->rules.lives = 1;
  lay_out (&project->levels[0], false);
  karst_project_insert_level (project, 1, &project->levels[0], NULL);
  lay_out (&project->levels[1], true);

  KarstEditor *editor = driver_open (project);

  driver_click ("Game");
  driver_click ("Difficulty");
  g_assert_true (driver_shows ("2 levels have not been played"));
  g_assert_true (driver_shows ("not been compared with people"));
  hands_choose ("Skill of the Players", "Novice");
  driver_click ("Simulate");
  g_assert_cmpint (wait_for_all ()->skill, ==, KARST_SKILL_NOVICE);
  driver_screenshot ("players-spike");
  g_assert_true (shows ("Spike"));
  driver_click ("Levels");
  g_assert_true (
      shows ("Difficulty %.0f: a spike", karst_simulator_get_difficulty (get_simulator (), 1)));

  karst_editor_set_level_index (editor, 1);
  karst_editor_begin (editor, "Widen")->map[GAP_ROW + 1][TRAP_COLUMN] = AIR;
  karst_editor_commit (editor);
  g_assert_false (driver_shows ("a spike"));
  driver_click ("Difficulty");
  g_assert_true (driver_shows ("1 level has not been played") && !shows ("Spike"));

  driver_click ("Show This Level’s Players");
  driver_find ("KarstPlayersPage");
  g_assert_cmpint (karst_editor_get_level_index (editor), ==, 0);
  g_assert_false (karst_simulator_is_running (get_simulator ()));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/players/an-edit-outdates-the-findings-and-shows-its-effect", test_edit);
  driver_add ("/players/a-hot-spot-plays-a-death-that-can-be-taken-over", test_watch);
  driver_add ("/players/a-long-life-is-shown-from-near-its-end", test_end_of_script);
  driver_add ("/players/findings-show-early-and-can-be-cancelled", test_cancel);
  driver_add ("/players/the-game-view-marks-a-spike", test_game);
  return driver_run ();
}
