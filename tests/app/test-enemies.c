/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/enemies/enemy-preview.h"
#include "app/hands.h"
#include "app/widgets.h"
#include "model/stock-enemies.h"
#include "support/fixture.h"

static KarstEditor *
open_starter (void)
{
  g_autoptr (KarstProject) project = fixture_starter_new ();

  return driver_open (project);
}

static void
turn_to (const char *page)
{
  driver_key ("<Alt>3");
  driver_click (page);
}

static void
undo_all (KarstEditor *editor, int steps)
{
  for (int i = 0; i < steps; i++)
    driver_key ("<Control>z");
  g_assert_null (karst_document_get_undo_label (karst_editor_get_document (editor)));
}

static void
test_types (Scratch *scratch)
{
  KarstEditor *editor = open_starter ();
  const KarstArt *art = karst_editor_get_art (editor);
  const KarstEnemyType *copy = &art->enemy_types[KARST_N_STOCK_ENEMIES];

  turn_to ("Enemies");
  driver_click ("Guardian");
  gtk_widget_activate_action (driver_find ("KarstEnemiesPage"), "enemies.add", "i",
                              KARST_STOCK_GUARDIAN);
  g_assert_cmpstr (copy->name, ==, "Guardian 2");
  hands_enter ("type_name", "<b>Imp");
  hands_enter ("armour", "7");
  hands_choose ("size", "8×8");
  g_assert_cmpstr (copy->name, ==, "<b>Imp");
  g_assert_cmpint (copy->armour, ==, 7);
  g_assert_cmpint (copy->size, ==, KARST_SIZE_8X8);
  driver_click ("Duplicate Enemy Type");
  g_assert_cmpint (copy[1].armour, ==, 7);
  driver_click ("Remove Enemy Type");
  g_assert_cmpint (art->n_enemy_types, ==, KARST_N_STOCK_ENEMIES + 1);

  GtkWidget *preview = driver_find ("KarstEnemyPreview");

  g_assert_true (karst_enemy_preview_is_running (KARST_ENEMY_PREVIEW (preview)));
  driver_click ("Draw Its Sprite");
  driver_find ("KarstArtView");
  g_assert_true (driver_shows ("<b>Imp"));
  g_assert_false (karst_enemy_preview_is_running (KARST_ENEMY_PREVIEW (preview)));
  undo_all (editor, 6);
}

static void
test_routine (Scratch *scratch)
{
  KarstEditor *editor = open_starter ();
  const KarstEnemyType *type = &karst_editor_get_art (editor)->enemy_types[0];

  turn_to ("Enemies");
  driver_click ("Add Step");
  driver_click ("Move");
  hands_enter ("distance", "5");
  driver_click ("Move Step Down");
  g_assert_cmpint (type->routine[0].action, ==, KARST_ACTION_MOVE);
  g_assert_cmpint (type->routine[0].count, ==, 5);
  g_assert_cmpint (type->routine[1].action, ==, KARST_ACTION_ROAM);

  /* The preview gets to the second step. */
  GtkListBox *rows = GTK_LIST_BOX (driver_find ("rows"));

  driver_wait_until (
      gtk_widget_has_css_class (GTK_WIDGET (gtk_list_box_get_row_at_index (rows, 1)), "running"));
  driver_click ("Remove Step");
  driver_click ("Remove Step");
  g_assert_true (driver_shows ("it stays still"));
  undo_all (editor, 5);
  g_assert_true (driver_shows ("1 of 16 steps"));
}

static void
test_rules (Scratch *scratch)
{
  KarstEditor *editor = open_starter ();

  turn_to ("Rules");
  hands_enter ("columns_per_fuel", "4");
  g_assert_true (driver_shows ("380 columns"));
  driver_key ("<Alt>1");
  g_assert_cmpstr (gtk_inscription_get_text (GTK_INSCRIPTION (driver_find ("range"))), ==,
                   "Enough for 380 columns");
  driver_key ("<Alt>3");
  driver_click ("Classic Rules");
  g_assert_cmpint (karst_editor_get_project (editor)->rules.run_up, ==, 0);
  hands_enter ("lives", "2");
  undo_all (editor, 3);
}

/* Whether the canvas has @colour within a few pixels to the right of a cell's middle. */
static bool
is_marked (int column, int row, guint32 colour)
{
  const double x = karst_view_x (hands_view (), (column + 0.5) * KARST_TILE_SIZE);
  const double y = karst_view_y (hands_view (), (row + 0.5) * KARST_TILE_SIZE);

  for (int i = 0; i < KARST_TILE_SIZE; i++)
    if (driver_pixel (driver_find ("KarstCanvas"), x + i, y) == colour)
      return true;
  return false;
}

static void
test_marks (Scratch *scratch)
{
  g_autoptr (KarstProject) project = fixture_starter_new ();
  KarstLevel *level = &project->levels[0];

  level->n_enemies = level->n_switches = 1;
  level->enemies[0] = (KarstEnemy){ 30, 5 * 8, true, .type = KARST_STOCK_PATROL };
  level->switches[0] = (KarstSwitch){ 30, 9, 1 };
  level->n_doors = 2;
  level->doors[0] = (KarstDoor){ 40, 8, 1, 3, .channel = 1 };
  level->doors[1] = (KarstDoor){ 20, 8, 1, 3, .channel = 2 };
  driver_open (project);
  driver_key ("o");
  g_assert_false (is_marked (38, 5, KARST_ORANGE));
  hands_click (30, 5);
  g_assert_true (is_marked (38, 5, KARST_ORANGE));
  g_assert_false (is_marked (45, 5, KARST_ORANGE));

  hands_click (30, 9);
  g_assert_true (is_marked (35, 9, KARST_RED));
  g_assert_false (is_marked (25, 9, KARST_RED));
}

static void
test_door (Scratch *scratch)
{
  KarstEditor *editor = open_starter ();
  const KarstTileSet *set = karst_editor_get_tile_set (editor);

  driver_key ("o");
  g_object_set (karst_editor_get_brush (editor), "object-kind", KARST_OBJECT_DOOR, "object-type", 1,
                NULL);
  hands_drag (40, 6, 41, 8, GDK_BUTTON_PRIMARY);
  g_assert_cmpint (set->behaviours[hands_level ()->map[6][40]], ==, KARST_BEHAVIOUR_SOLID);
  g_assert_cmpint (hands_count (hands_level ()->map[6][40]), ==, 6);

  driver_key ("<Control>c");
  driver_key ("<Control>v");
  hands_click (50, 6);
  g_assert_cmpint (hands_level ()->n_doors, ==, 2);
  g_assert_cmpint (hands_count (hands_level ()->map[6][40]), ==, 12);
  undo_all (editor, 2);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/enemies/types-are-added-changed-and-undone", test_types);
  driver_add ("/enemies/a-routine-is-edited-while-it-runs", test_routine);
  driver_add ("/enemies/the-range-follows-the-rules", test_rules);
  driver_add ("/enemies/the-canvas-shows-courses-and-channels", test_marks);
  driver_add ("/enemies/a-door-in-open-air-is-solid-and-so-is-its-copy", test_door);
  return driver_run ();
}
