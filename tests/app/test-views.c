/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The window's views and their arrangement. */

#include "config.h"

#include "app/hands.h"
#include "render/screen.h"
#include "support/fixture.h"

static KarstEditor *
open_example (void)
{
  g_autoptr (KarstProject) project = fixture_game_new ();

  return driver_open (project);
}

static void
reopen_example (void)
{
  driver_key ("<Control>w");
  g_assert_null (driver_window ());
  open_example ();
}

static int
count_built (GtkWidget *widget, const char *type_name)
{
  int count = g_str_equal (G_OBJECT_TYPE_NAME (widget), type_name);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    count += count_built (child, type_name);
  return count;
}

static void
test_switching (Scratch *scratch)
{
  open_example ();
  g_assert_cmpint (count_built (GTK_WIDGET (driver_window ()), "KarstGameView"), ==, 0);
  driver_click ("Game");
  driver_find ("KarstLevelsPage");
  g_assert_null (driver_peek ("KarstCanvas"));
  driver_key ("<Alt>1");
  g_assert_true (gtk_widget_is_focus (driver_find ("KarstCanvas")));
  driver_key ("<Alt>3");
  g_assert_cmpint (count_built (GTK_WIDGET (driver_window ()), "KarstGameView"), ==, 1);
  g_assert_cmpint (count_built (GTK_WIDGET (driver_window ()), "KarstDetailsPage"), ==, 0);

  driver_key ("F5");
  driver_wait_until (hands_position () > 0);
  g_assert_true (gtk_widget_is_focus (driver_find ("KarstScreen")));
}

static void
test_hidden_keys (Scratch *scratch)
{
  KarstEditor *editor = open_example ();

  hands_point (30, 5);
  driver_key ("<Alt>3");
  driver_key ("e");
  driver_key ("Insert");
  g_assert_cmpstr (karst_brush_get_tool (karst_editor_get_brush (editor)), ==, "stamp");
  driver_key ("<Alt>1");
  driver_key ("<Control>d");
  g_assert_false (karst_document_is_modified (karst_editor_get_document (editor)));
}

static graphene_rect_t
bounds_of (const char *name)
{
  graphene_rect_t bounds;

  g_assert_true (
      gtk_widget_compute_bounds (driver_find (name), GTK_WIDGET (driver_window ()), &bounds));
  return bounds;
}

/* Drags the divider that follows a panel, below it or to its right. */
static void
drag_divider (const char *panel, int dx, int dy)
{
  GtkWidget *window = GTK_WIDGET (driver_window ());
  const graphene_rect_t bounds = bounds_of (panel);
  const double x = bounds.origin.x + (dx != 0 ? bounds.size.width + 2 : bounds.size.width / 2);
  const double y = bounds.origin.y + (dy != 0 ? bounds.size.height + 2 : bounds.size.height / 2);

  driver_drag (window, x, y, x + dx, y + dy, GDK_BUTTON_PRIMARY);
}

static void
use_panels_menu (const char *item)
{
  driver_click ("Panels");
  driver_click (item);
}

static void
test_dividers (Scratch *scratch)
{
  open_example ();

  const double canvas = bounds_of ("canvas_slot").size.height;
  const double palette = bounds_of ("panels").size.width;

  drag_divider ("canvas_slot", 0, -40);
  g_assert_cmpfloat (bounds_of ("canvas_slot").size.height, ==, canvas - 40);
  drag_divider ("panels", -50, 0);
  g_assert_cmpfloat (bounds_of ("panels").size.width, ==, palette - 50);

  const double pane = bounds_of ("play_slot").size.width;

  drag_divider ("play_slot", 30, 0);
  driver_click ("Watches");

  reopen_example ();
  g_assert_cmpfloat (bounds_of ("canvas_slot").size.height, ==, canvas - 40);
  g_assert_cmpfloat (bounds_of ("panels").size.width, ==, palette - 50);
  g_assert_cmpfloat (bounds_of ("play_slot").size.width, ==, pane + 30);
  driver_find ("KarstWatchesPage");

  use_panels_menu ("Reset Panels");
  g_assert_cmpfloat (bounds_of ("canvas_slot").size.height, ==, canvas);
  g_assert_cmpfloat (bounds_of ("panels").size.width, ==, palette);
}

static void
test_hiding (Scratch *scratch)
{
  static const char *const panels[][2] = {
    { "Overview", "KarstOverview" },    { "Palette and Properties", "panels" },
    { "Play Pane", "KarstPane" },       { "Inspectors", "inspectors" },
    { "Status Bar", "KarstStatusBar" },
  };

  open_example ();
  for (size_t i = 0; i < G_N_ELEMENTS (panels); i++)
    {
      driver_find (panels[i][1]);
      use_panels_menu (panels[i][0]);
      g_assert_null (driver_peek (panels[i][1]));
    }

  reopen_example ();
  for (size_t i = 0; i < G_N_ELEMENTS (panels); i++)
    g_assert_null (driver_peek (panels[i][1]));
  g_assert_cmpfloat (bounds_of ("KarstCanvas").size.height, ==, bounds_of ("rows").size.height);

  driver_key ("F3");
  driver_find ("KarstChecksPage");
  driver_key ("F5");
  driver_wait_until (hands_position () > 0);
  g_assert_true (gtk_widget_is_focus (driver_find ("KarstScreen")));
}

static void
test_tabs_hold_still (Scratch *scratch)
{
  static const char *const tabs[] = { "Checks", "Players",  "Watches",
                                      "Memory", "Teletext", "Palette" };

  open_example ();

  const graphene_rect_t before = bounds_of ("KarstPane");

  for (size_t i = 0; i < G_N_ELEMENTS (tabs); i++)
    {
      driver_click (tabs[i]);

      const graphene_rect_t now = bounds_of ("KarstPane");

      g_assert_true (graphene_rect_equal (&now, &before));
    }
}

/* The test's screen is smaller than 1366x768. */
static void
test_room_to_play (Scratch *scratch)
{
  open_example ();

  const graphene_rect_t window = bounds_of ("KarstWindow");
  const graphene_rect_t canvas = bounds_of ("KarstCanvas");

  driver_key ("F5");
  driver_wait_until (hands_position () > 0);
  g_assert_cmpfloat (bounds_of ("KarstScreen").size.width, >=, 2 * KARST_SCREEN_WIDTH);
  g_assert_cmpfloat (bounds_of ("KarstScreen").size.height, >=, 2 * KARST_SCREEN_HEIGHT);
  g_assert_cmpfloat (bounds_of ("KarstCanvas").size.height, >, KARST_ROWS * KARST_TILE_SIZE);
  g_assert_cmpfloat (bounds_of ("KarstWindow").size.height, ==, window.size.height);
  g_assert_cmpfloat (bounds_of ("KarstWindow").size.width, ==, window.size.width);

  driver_key ("Escape");
  g_assert_cmpfloat (bounds_of ("KarstCanvas").size.height, ==, canvas.size.height);
  g_assert_cmpfloat (bounds_of ("KarstCanvas").origin.y, ==, canvas.origin.y);
}

static void
test_escape_from_canvas (Scratch *scratch)
{
  KarstEditor *editor = driver_open (NULL);
  KarstPlayer *player = karst_window_get_player (hands_window ());
  const graphene_rect_t canvas = bounds_of ("KarstCanvas");

  driver_key ("F5");
  driver_wait_until (hands_position () > 0);
  hands_click (40, 3);
  driver_key ("<Control>a");
  driver_key ("Escape");
  g_assert_false (karst_selection_has_region (karst_editor_get_selection (editor)));
  driver_key ("<Control><Shift>a");
  driver_key ("F2");
  driver_key ("Escape");
  g_assert_true (karst_player_is_running (player));
  driver_key ("Escape");
  g_assert_false (karst_player_is_running (player));
  g_assert_cmpfloat (bounds_of ("KarstCanvas").size.height, ==, canvas.size.height);
}

static void
test_unseen_undo (Scratch *scratch)
{
  KarstEditor *editor = driver_open (NULL);

  karst_editor_begin_project (editor, "Retitle")->title = g_intern_static_string ("Deep");
  karst_editor_commit (editor);
  hands_click (40, 3);
  driver_key ("<Control>z");
  g_assert_false (driver_shows ("Undone"));
  driver_key ("<Control>z");
  driver_wait_until (driver_shows ("Undone: Retitle"));
  driver_key ("<Control>y");
  driver_wait_until (driver_shows ("Redone: Retitle"));

  karst_editor_begin (editor, "Paint Far Away")->map[3][180] = 1;
  karst_editor_commit (editor);
  driver_key ("<Control>z");
  driver_wait_until (driver_shows ("Undone: Paint Far Away"));
}

static bool
shows_column (int column)
{
  return karst_view_has_column (hands_view (), karst_view_nearest_column (hands_view (), column));
}

static void
test_new_level_shows_its_start (Scratch *scratch)
{
  g_autoptr (KarstProject) project = fixture_game_new ();
  KarstEditor *editor = driver_open (project);

  karst_pointer_reveal (karst_editor_get_pointer (editor), (KarstCell){ 120, 3 });

  const double left = hands_view ()->left;

  karst_editor_set_level_index (editor, 1);
  g_assert_cmpfloat (hands_view ()->left, ==, left);
  driver_key ("<Control>l");
  g_assert_true (shows_column (KARST_START_COLUMN));
}

static void
test_work_stays_in_view (Scratch *scratch)
{
  driver_open (NULL);
  driver_key ("F5");
  driver_wait_until (hands_position () > 0);

  const double zoom = hands_view ()->zoom;

  hands_click (140, 3);
  driver_key ("Escape");
  driver_wait_until (hands_view ()->zoom > zoom);
  g_assert_true (shows_column (140));
}

static void
resize_window (int width, int height)
{
  gtk_window_set_default_size (driver_window (), width, height);
  driver_wait_until (bounds_of ("KarstWindow").size.height == (float) height);
}

static void
test_room_from_another_view (Scratch *scratch)
{
  open_example ();

  const graphene_size_t size = bounds_of ("KarstWindow").size;

  resize_window ((int) size.width, (int) size.height - 120);
  driver_click ("Art");
  resize_window ((int) size.width, (int) size.height);
  driver_key ("F5");
  driver_wait_until (hands_position () > 0);
  g_assert_cmpfloat (bounds_of ("KarstScreen").size.height, >=, 2 * KARST_SCREEN_HEIGHT);
}

static void
test_maximised (Scratch *scratch)
{
  g_autoptr (GSettings) settings = g_settings_new (KARST_APP_ID);

  g_settings_set_boolean (settings, "window-maximized", TRUE);
  open_example ();
  g_assert_true (gtk_window_is_maximized (driver_window ()));
  reopen_example ();
  g_assert_true (gtk_window_is_maximized (driver_window ()));
}

static GtkWidget *
find_level_row (int index)
{
  return GTK_WIDGET (gtk_list_box_get_row_at_index (GTK_LIST_BOX (driver_find ("list")), index));
}

/* GTK starts a drag only after some time and some movement. True once a drop would be taken. */
static bool
drag_over (GtkWidget *target)
{
  driver_move (target, 100, 40);
  driver_move (target, 120, 40);
  return gtk_widget_get_state_flags (target) & GTK_STATE_FLAG_DROP_ACTIVE;
}

static void
test_levels_by_mouse (Scratch *scratch)
{
  KarstEditor *editor = open_example ();
  const KarstProject *project = karst_editor_get_project (editor);
  const char *first = project->levels[0].name, *third = project->levels[2].name;

  driver_click ("Game");
  driver_move (find_level_row (0), 100, 40);
  driver_press (GDK_BUTTON_PRIMARY);
  driver_wait_until (drag_over (find_level_row (2)));
  driver_release (GDK_BUTTON_PRIMARY);
  driver_wait_until (project->levels[2].name == first);
  g_assert_cmpstr (project->levels[1].name, ==, third);
  g_assert_cmpint (karst_editor_get_level_index (editor), ==, 2);

  driver_click ("Undo");
  g_assert_cmpstr (project->levels[0].name, ==, first);
  driver_double_click_at (find_level_row (1), 100, 40);
  driver_find ("KarstCanvas");
  g_assert_cmpint (karst_editor_get_level_index (editor), ==, 1);
}

static void
test_levels_by_keyboard (Scratch *scratch)
{
  KarstEditor *editor = open_example ();
  const KarstProject *project = karst_editor_get_project (editor);
  const int n_levels = project->n_levels;
  const char *second = project->levels[1].name;

  driver_key ("<Alt>3");
  driver_key ("Down");
  driver_key ("<Alt>Down");
  driver_key ("<Alt>Down");
  g_assert_cmpstr (project->levels[3].name, ==, second);
  driver_key ("<Control>d");
  g_assert_cmpstr (project->levels[4].name, ==, second);
  driver_key ("End");
  driver_key ("Delete");
  driver_key ("Delete");
  g_assert_cmpint (project->n_levels, ==, n_levels - 1);
  driver_key ("Up");
  driver_key ("Return");
  driver_find ("KarstCanvas");
  g_assert_cmpint (karst_editor_get_level_index (editor), ==, n_levels - 3);
}

static void
test_thumbnail (Scratch *scratch)
{
  KarstEditor *editor = driver_open (NULL);

  driver_click ("Game");

  GtkWidget *picture = driver_find ("picture");
  const double x = gtk_widget_get_width (picture) * 0.75, y = gtk_widget_get_height (picture) * 0.5;

  g_assert_cmphex (driver_pixel (picture, x, y), ==, 0x000000);
  karst_editor_begin (editor, "Paper")->colour = 0x10;
  karst_editor_commit (editor);
  g_assert_cmphex (driver_pixel (picture, x, y), ==, 0xD70000);
}

static void
test_details (Scratch *scratch)
{
  const KarstProject *project = karst_editor_get_project (driver_open (NULL));
  const char *untitled = project->title;

  driver_click ("Game");
  driver_click ("Details");
  hands_enter ("game_title", "Deep & Dark");
  g_assert_cmpstr (project->title, ==, "Deep & Dark");
  g_assert_cmpstr (gtk_window_get_title (driver_window ()), ==, "• Deep & Dark");

  gtk_root_set_focus (GTK_ROOT (driver_window ()), NULL);
  driver_key ("<Control>z");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (driver_find ("game_title"))), ==, untitled);
  driver_key ("<Control>y");
  g_assert_cmpstr (project->title, ==, "Deep & Dark");
}

static void
test_new_project (Scratch *scratch)
{
  g_application_activate (g_application_get_default ());
  driver_click ("New Project");
  driver_click ("Blank");
  driver_find ("KarstCanvas");
  g_assert_cmpint (karst_editor_get_art (karst_window_get_editor (hands_window ()))->n_decor_types,
                   ==, 0);
  driver_key ("F5");
  driver_wait_until (hands_position () > 0);

  driver_key ("<Control>n");
  driver_find ("With Art");
  driver_key ("Return");
  driver_find ("KarstCanvas");
  g_assert_cmpint (karst_editor_get_art (karst_window_get_editor (hands_window ()))->n_decor_types,
                   >, 0);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/views/each-is-built-when-first-shown", test_switching);
  driver_add ("/views/a-hidden-view-has-no-keys", test_hidden_keys);
  driver_add ("/views/dividers-drag-and-are-remembered", test_dividers);
  driver_add ("/views/panels-hide-and-come-back-when-needed", test_hiding);
  driver_add ("/views/a-tab-moves-nothing", test_tabs_hold_still);
  driver_add ("/views/the-game-plays-at-twice-its-size", test_room_to_play);
  driver_add ("/views/escape-leaves-play-from-the-canvas-too", test_escape_from_canvas);
  driver_add ("/views/an-undo-out-of-sight-is-told", test_unseen_undo);
  driver_add ("/views/the-work-stays-in-view-after-play", test_work_stays_in_view);
  driver_add ("/views/a-new-level-shows-its-start", test_new_level_shows_its_start);
  driver_add ("/views/room-to-play-from-another-view", test_room_from_another_view);
  driver_add ("/views/a-maximised-window-comes-back-maximised", test_maximised);
  driver_add ("/views/levels-drag-to-reorder", test_levels_by_mouse);
  driver_add ("/views/levels-are-ordered-by-keyboard", test_levels_by_keyboard);
  driver_add ("/views/a-thumbnail-follows-its-level", test_thumbnail);
  driver_add ("/views/details-are-edited-and-undone", test_details);
  driver_add ("/views/a-new-project-may-be-blank", test_new_project);
  return driver_run ();
}
