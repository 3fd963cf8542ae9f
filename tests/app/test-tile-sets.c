/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <string.h>

#include "app/hands.h"
#include "model/tile-sets.h"

#define TILE 0x21

/* Each level has a set, in which TILE is a different picture. */
static KarstProject *
new_two_worlds (void)
{
  KarstProject *project = karst_project_new ();

  karst_tile_sets_add (project, NULL, "Ice <&>", NULL);
  karst_project_insert_level (project, 1, NULL, NULL);
  for (int i = 0; i < 2; i++)
    {
      project->levels[i].tile_set = i;
      project->levels[i].map[4][20] = TILE;
      project->art.tile_sets[i].tiles[TILE][0] = 1 + i;
      project->art.tile_sets[i].colours[TILE] = KARST_OWN_COLOUR | (2 + i);
    }
  return project;
}

static KarstEditor *
open_form (const KarstProject *project)
{
  KarstEditor *editor = driver_open (project);

  driver_click ("Level Menu");
  driver_click ("Tile Sets…");
  driver_find ("KarstTileSetRow");
  return editor;
}

static void
assert_cell_shows (KarstEditor *editor, int column, int row, int world)
{
  const KarstTileSet *set = karst_editor_get_tile_set (editor);
  const uint8_t tile = karst_editor_get_level (editor)->map[row][column];

  g_assert_cmphex (set->tiles[tile][0], ==, 1 + world);
  g_assert_cmphex (set->colours[tile], ==, KARST_OWN_COLOUR | (2 + world));
}

static void
test_add_rename_and_remove (Scratch *scratch)
{
  KarstEditor *editor = open_form (NULL);
  const KarstArt *art = karst_editor_get_art (editor);

  hands_enter ("name", "Rock");
  driver_click ("Duplicate Tile Set");
  driver_click ("Add Tile Set");
  g_assert_cmpint (art->n_tile_sets, ==, 3);
  g_assert_cmpstr (art->tile_sets[1].name, ==, "Rock 2");
  g_assert_cmpint (art->tile_sets[2].ladder.rung[0], !=, 0);

  driver_click ("Remove Tile Set");
  g_assert_true (driver_shows ("level 1 is drawn with “Rock”"));
  driver_click ("Take This Look");
  driver_click ("Remove Tile Set");
  g_assert_cmpstr (karst_editor_get_tile_set (editor)->name, ==, "Rock 2");
  g_assert_cmpint (art->n_tile_sets, ==, 2);

  for (int i = 0; i < 5; i++)
    driver_click ("Undo");
  g_assert_false (karst_document_is_modified (karst_editor_get_document (editor)));
}

static void
test_move_and_choose (Scratch *scratch)
{
  g_autoptr (KarstProject) project = new_two_worlds ();
  KarstEditor *editor = open_form (project);

  driver_click ("Move Level Here");
  g_assert_cmpint (karst_editor_get_level (editor)->tile_set, ==, 1);
  assert_cell_shows (editor, 20, 4, 0);
  driver_key ("<Control>z");
  g_assert_true (karst_project_equal (karst_editor_get_project (editor), project));

  driver_click ("Take This Look");
  assert_cell_shows (editor, 20, 4, 1);
}

static void
test_full_set (Scratch *scratch)
{
  g_autoptr (KarstProject) project = new_two_worlds ();

  memset (project->art.tile_sets[1].tiles[1], 0x5A, (size_t) (KARST_TILES - 1) * KARST_TILE_SIZE);

  KarstEditor *editor = open_form (project);

  driver_click ("Move Level Here");
  g_assert_true (driver_shows ("“Ice <&>” is 1 free tile short"));
  g_assert_true (karst_project_equal (karst_editor_get_project (editor), project));
}

static void
test_paste (Scratch *scratch)
{
  g_autoptr (KarstProject) project = new_two_worlds ();
  KarstEditor *editor = driver_open (project);

  hands_point (20, 4);
  driver_key ("<Control>a");
  driver_key ("<Control>c");
  karst_editor_set_level_index (editor, 1);
  hands_point (20, 4);
  driver_key ("<Control>v");
  g_assert_true (driver_shows ("Added the copy’s tiles to “Ice <&>”"));
  assert_cell_shows (editor, 20, 4, 1);
  hands_click (20, 8);

  const uint8_t *row = karst_editor_get_level (editor)->map[4];
  int n_found = 0;

  for (int column = 0; column < KARST_COLUMNS; column++)
    if (row[column] != 0)
      {
        assert_cell_shows (editor, column, 4, 0);
        n_found++;
      }
  g_assert_cmpint (n_found, ==, 1);
}

static void
test_paste_into_another_project (Scratch *scratch)
{
  g_autoptr (KarstProject) from = karst_project_new (), to = karst_project_new ();
  KarstLevel *level = from->levels;

  karst_enemy_type_init (from->art.enemy_types, "Bat");
  level->enemies[level->n_enemies++] = (KarstEnemy){ .column = 20, .altitude = 32 };
  driver_open (from);
  hands_point (20, 4);
  driver_key ("<Control>a");
  driver_key ("<Control>c");

  KarstEditor *editor = driver_open (to);

  hands_point (20, 4);
  driver_key ("<Control>v");
  g_assert_true (driver_shows ("Added the copy’s enemy and decor types"));
  hands_click (20, 8);
  g_assert_cmpint (hands_level ()->n_enemies, ==, 1);
  g_assert_cmpstr (karst_editor_get_art (editor)->enemy_types[hands_level ()->enemies[0].type].name,
                   ==, "Bat");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/tile-sets/add-rename-remove-and-undo", test_add_rename_and_remove);
  driver_add ("/tile-sets/a-level-keeps-its-look-or-takes-the-set's", test_move_and_choose);
  driver_add ("/tile-sets/a-full-set-refuses-a-level", test_full_set);
  driver_add ("/tile-sets/a-paste-brings-its-tiles", test_paste);
  driver_add ("/tile-sets/a-paste-brings-its-types", test_paste_into_another_project);
  return driver_run ();
}
