/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/hands.h"
#include "support/fixture.h"

static void
use_menu (const char *menu, const char *item)
{
  driver_click (menu);
  driver_click (item);
}

static void
test_levels (Scratch *scratch)
{
  const KarstProject *project = karst_editor_get_project (driver_open (NULL));

  use_menu ("Level Menu", "Add Level");
  driver_key ("F2");
  hands_enter ("name", "<b>Bob & \"Co\"");
  g_assert_cmpstr (project->levels[1].name, ==, "<b>Bob & \"Co\"");
  g_assert_true (driver_shows ("2. <b>Bob & \"Co\""));
  driver_click ("Ink: Yellow");
  driver_click ("Paper: Blue");
  hands_enter ("tank", "40");
  g_assert_cmphex (project->levels[1].colour & ~KARST_ATTRIBUTE_BRIGHT, ==, 0x0E);

  use_menu ("Level Menu", "Duplicate Level");
  use_menu ("Level Menu", "Move Earlier");
  use_menu ("Level Menu", "Move Earlier");
  g_assert_cmpint (project->levels[0].tank, ==, 40);
  g_assert_cmpint (project->levels[1].tank, ==, 95);
  use_menu ("Level Menu", "Remove Level");
  g_assert_cmpint (project->n_levels, ==, 2);
  g_assert_cmpint (project->levels[0].tank, ==, 95);
}

static guint32
map_pixel (int x, int y)
{
  const int column = karst_view_nearest_column (hands_view (), x / KARST_TILE_SIZE);

  return driver_pixel (driver_find ("KarstCanvas"),
                       karst_view_x (hands_view (), column * KARST_TILE_SIZE + x % KARST_TILE_SIZE),
                       karst_view_y (hands_view (), y));
}

static void
test_problems (Scratch *scratch)
{
  KarstEditor *editor = driver_open (NULL);

  driver_wait_until (driver_shows ("No problems") && driver_shows ("of 40.2 KB"));

  KarstLevel *level = karst_editor_begin (editor, "Bury");

  level->map[9][200] = 1;
  level->workers[level->n_workers++] = (KarstWorker){ 200, 9, 0 };
  karst_editor_commit (editor);
  driver_key ("l");
  driver_click ("1 problem");
  driver_click ("Worker 1 is in rock");
  g_assert_cmpint (karst_pointer_get_cell (karst_editor_get_pointer (editor)).column, ==, 200);

  /* The ladder tool's preview must not cover the place. */
  for (int x = 1; x < KARST_TILE_SIZE; x++)
    for (int y = 1; y < KARST_TILE_SIZE; y++)
      g_assert_cmphex (map_pixel (200 * KARST_TILE_SIZE + x, 11 * KARST_TILE_SIZE + y), ==, 0);
  driver_click ("Prove");
  driver_find ("Impossible. Worker 1 is sealed off.");
  driver_screenshot ("problems");
}

static void
assert_named (GtkWidget *widget)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (widget);
  const bool has_text =
      (GTK_IS_BUTTON (widget) && gtk_button_get_icon_name (GTK_BUTTON (widget)) == NULL
       && gtk_button_get_child (GTK_BUTTON (widget)) != NULL
       && !GTK_IS_DRAWING_AREA (gtk_button_get_child (GTK_BUTTON (widget))))
      || (GTK_IS_CHECK_BUTTON (widget) && gtk_check_button_get_label (GTK_CHECK_BUTTON (widget)));
  const bool is_control = GTK_IS_ACTIONABLE (widget) || GTK_IS_EDITABLE (widget)
                          || GTK_IS_DROP_DOWN (widget) || GTK_IS_SCALE (widget)
                          || GTK_IS_DRAWING_AREA (widget) || GTK_IS_MENU_BUTTON (widget);

  if (!is_control || GTK_IS_LIST_BOX_ROW (widget))
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      assert_named (child);
  else if (!has_text
           && !gtk_test_accessible_has_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL)
           && gtk_widget_get_ancestor (widget, ADW_TYPE_ENTRY_ROW) == NULL)
    g_error ("a %s in a %s has no name", G_OBJECT_TYPE_NAME (widget),
             G_OBJECT_TYPE_NAME (gtk_widget_get_parent (widget)));
}

static void
test_names (Scratch *scratch)
{
  static const char *const pages[] = { "Terrain", "Objects", "Object", "Level Settings",
                                       "Checks",  "Watches", "Memory", "Teletext",
                                       "Players", "Art",     "Sprites" };
  static const char *const forms[] = { "file.export", "win.brushes", "app.preferences", "app.keys",
                                       "app.manual" };

  driver_open (NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (pages); i++)
    driver_click (pages[i]);
  assert_named (GTK_WIDGET (driver_window ()));
  for (size_t i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      gtk_widget_activate_action (GTK_WIDGET (hands_window ()), forms[i], NULL);
      driver_settle ();
      driver_screenshot (forms[i]);
      g_assert_false (KARST_IS_WINDOW (driver_window ()));
      assert_named (GTK_WIDGET (driver_window ()));
      driver_key ("Escape");
      g_assert_true (KARST_IS_WINDOW (driver_window ()));
    }
}

static void
test_manual (Scratch *scratch)
{
  driver_open (NULL);
  driver_key ("F1");

  GtkListBox *contents = GTK_LIST_BOX (driver_find ("contents"));

  for (int i = 0; gtk_list_box_get_row_at_index (contents, i) != NULL; i++)
    {
      gtk_list_box_select_row (contents, gtk_list_box_get_row_at_index (contents, i));
      driver_settle ();
      g_assert_false (driver_shows ("`") || driver_shows ("](") || driver_shows ("**"));
    }
}

static void
test_manual_link (Scratch *scratch)
{
  gboolean is_followed;

  driver_open (NULL);
  driver_key ("F1");
  g_signal_emit_by_name (driver_find ("Play the example"), "activate-link",
                         "game.md#keys-switches-and-doors", &is_followed);

  GtkWidget *heading = driver_find ("Keys, switches and doors"),
            *scroller = driver_find ("scroller");
  graphene_rect_t bounds;

  driver_wait_until (gtk_widget_get_width (heading) > 0
                     && gtk_widget_compute_bounds (heading, scroller, &bounds)
                     && bounds.origin.y < gtk_widget_get_height (scroller) / 4.0);
  g_assert_cmpfloat (bounds.origin.y, >=, 0);
}

static void
test_manual_stands_alone (Scratch *scratch)
{
  driver_open (NULL);
  driver_key ("F1");

  GtkWindow *manual = driver_window ();

  g_assert_nonnull (driver_peek ("contents"));
  g_assert_null (gtk_window_get_transient_for (manual));
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "manual", NULL);
  driver_settle ();
  g_assert_true (driver_window () == manual);
}

static void
test_fits (Scratch *scratch)
{
  g_autoptr (KarstProject) project = fixture_game_new ();
  int width, height;

  driver_open (project);
  for (const char *key = "bfpetrwslvo"; *key != '\0'; key++)
    {
      driver_key ((char[]){ *key, '\0' });
      gtk_widget_measure (GTK_WIDGET (driver_window ()), GTK_ORIENTATION_HORIZONTAL, -1, &width,
                          NULL, NULL, NULL);
      gtk_widget_measure (GTK_WIDGET (driver_window ()), GTK_ORIENTATION_VERTICAL, -1, &height,
                          NULL, NULL, NULL);
      g_assert_cmpint (width, <=, 1280);
      g_assert_cmpint (height, <=, 680);
      g_assert_cmpfloat (hands_view ()->zoom, >=, 2);
    }
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/panels/levels-and-their-properties", test_levels);
  driver_add ("/panels/problem-leads-to-its-cell", test_problems);
  driver_add ("/panels/every-control-has-a-name", test_names);
  driver_add ("/panels/manual-shows-every-page", test_manual);
  driver_add ("/panels/manual-link-goes-to-its-heading", test_manual_link);
  driver_add ("/panels/manual-is-one-window-of-its-own", test_manual_stands_alone);
  driver_add ("/panels/fit-a-small-screen", test_fits);
  return driver_run ();
}
