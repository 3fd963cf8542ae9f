/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/hands.h"

#define LEFT  GDK_BUTTON_PRIMARY
#define RIGHT GDK_BUTTON_SECONDARY
#define ROCK  1

#define assert_tile(column, row, tile) g_assert_cmpint (hands_level ()->map[row][column], ==, tile)
#define assert_count(tile, count)      g_assert_cmpint (hands_count (tile), ==, count)

static guint32
colour_on_screen (int column, int row)
{
  return driver_pixel (driver_peek ("KarstCanvas"),
                       karst_view_x (hands_view (), column * KARST_TILE_SIZE + 3),
                       karst_view_y (hands_view (), row * KARST_TILE_SIZE + 3));
}

static void
test_stamp (Scratch *scratch)
{
  KarstEditor *editor = driver_open (NULL);

  memset (karst_document_begin (karst_editor_get_document (editor), "Art")
              ->art.tile_sets[0]
              .tiles[ROCK],
          0xFF, 8);
  karst_editor_commit (editor);
  g_assert_cmphex (colour_on_screen (30, 5), ==, 0);
  hands_point (30, 5);
  g_assert_cmphex (colour_on_screen (30, 5), !=, 0);
  assert_count (ROCK, 0);

  hands_drag (30, 5, 39, 5, LEFT);
  assert_count (ROCK, 10);
  driver_key_down ("Shift_L");
  hands_click (39, 9);
  driver_key_up ("Shift_L");
  assert_count (ROCK, 14);
  driver_key ("<Control>z");
  assert_count (ROCK, 10);

  driver_key ("e");
  driver_key ("bracketright");
  hands_click (30, 5);
  assert_count (ROCK, 8);
}

static void
test_capture (Scratch *scratch)
{
  driver_open (NULL);
  hands_click (30, 5);
  hands_take_tile (0x22);
  hands_click (31, 5);
  hands_drag (30, 5, 31, 5, RIGHT);
  driver_key ("<Control>3");
  hands_drag (40, 3, 43, 3, LEFT);
  assert_tile (42, 3, ROCK);
  assert_tile (43, 3, 0x22);

  hands_take_tile (5);
  driver_key ("3");
  driver_key ("x");
  hands_click (50, 3);
  g_assert_cmpint (hands_level ()->map[3][50], !=, ROCK);
  assert_tile (51, 3, ROCK);
}

static void
test_shapes (Scratch *scratch)
{
  driver_open (NULL);
  driver_key ("p");
  hands_drag (30, 2, 39, 6, LEFT);
  assert_count (ROCK, 50);
  driver_key ("<Control>z");
  driver_click ("Filled");
  hands_drag (30, 2, 39, 6, LEFT);
  assert_count (ROCK, 26);

  driver_key ("f");
  hands_take_tile (5);
  hands_click (33, 4);
  assert_count (5, 24);

  driver_key ("p");
  hands_take_tile (6);
  driver_click ("Line");
  hands_drag (50, 2, 55, 7, LEFT);
  assert_count (6, 6);
  driver_click ("Ellipse");
  hands_drag (60, 2, 70, 10, LEFT);
  assert_tile (65, 2, 6);
  assert_tile (60, 2, 0);
  assert_tile (65, 6, 0);
}

static void
test_random (Scratch *scratch)
{
  driver_open (NULL);
  hands_point_at_tile (4);
  driver_press (LEFT);
  hands_point_at_tile (5);
  driver_release (LEFT);
  driver_key ("d");
  driver_key ("f");
  hands_click (30, 5);
  g_assert_cmpint (hands_count (4), >, 1800);
  g_assert_cmpint (hands_count (5), >, 1800);
  g_assert_cmpint (memcmp (hands_level ()->map[0], hands_level ()->map[1], KARST_COLUMNS), !=, 0);
}

static void
test_terrain (Scratch *scratch)
{
  const KarstArt *art = karst_editor_get_art (driver_open (NULL));
  const uint8_t *tiles = art->tile_sets[0].terrains[0].tiles;

  driver_key ("t");
  driver_key ("bracketright");
  driver_key ("bracketright");
  hands_drag (30, 8, 40, 8, LEFT);
  assert_tile (29, 7, tiles[KARST_TERRAIN_EAST | KARST_TERRAIN_SOUTH]);
  assert_tile (35, 8, tiles[KARST_TERRAIN_INSIDE]);
  driver_click ("Carve");
  hands_click (35, 8);
  assert_tile (35, 8, 0);
  assert_tile (33, 8, tiles[KARST_TERRAIN_INSIDE - KARST_TERRAIN_EAST]);

  driver_click ("Terrains…");
  driver_click ("Inside");
  hands_take_tile (9);
  driver_screenshot ("brushes");
  g_assert_cmpint (tiles[KARST_TERRAIN_INSIDE], ==, 9);
}

static void
test_selections (Scratch *scratch)
{
  const KarstRegion *selected =
      karst_selection_get_region (karst_editor_get_selection (driver_open (NULL)));

  hands_drag (30, 5, 33, 5, LEFT);
  hands_click (50, 9);
  driver_key ("w");
  hands_click (31, 5);
  g_assert_cmpint (karst_region_bounds (selected).width, ==, 4);
  driver_key ("s");
  hands_click (50, 9);
  g_assert_cmpint (karst_region_bounds (selected).width, ==, 21);
  driver_key ("Escape");

  driver_key ("r");
  hands_drag (29, 4, 31, 6, LEFT);
  hands_drag (30, 5, 40, 7, LEFT);
  assert_tile (30, 5, 0);
  assert_tile (41, 7, ROCK);
  driver_key ("Delete");
  assert_count (ROCK, 3);

  driver_key ("b");
  hands_drag (20, 7, 60, 7, LEFT);
  assert_count (ROCK, 6);
}

static void
test_clipboard (Scratch *scratch)
{
  driver_open (NULL);
  hands_click (30, 6);
  driver_key ("o");
  hands_click (30, 5);
  driver_key ("r");
  hands_drag (29, 4, 31, 6, LEFT);
  driver_key ("<Control>x");
  g_assert_cmpint (hands_level ()->n_workers, ==, 0);

  driver_open (NULL);
  driver_key ("<Control>l");
  driver_key ("<Control>v");
  hands_click (50, 9);
  assert_tile (50, 10, ROCK);
  g_assert_cmpint (hands_level ()->workers[0].column, ==, 50);
}

static void
test_columns (Scratch *scratch)
{
  driver_open (NULL);
  hands_click (30, 6);
  driver_key ("o");
  hands_click (30, 5);
  hands_point (20, 5);
  driver_key ("Insert");
  driver_key ("<Alt>Right");
  assert_tile (32, 6, ROCK);
  driver_key ("<Shift>Delete");
  g_assert_cmpint (hands_level ()->workers[0].column, ==, 31);

  driver_key ("b");
  hands_take_tile (5);
  hands_point (31, 6);
  driver_key ("<Control>h");
  assert_tile (31, 6, 5);
}

static void
test_objects (Scratch *scratch)
{
  driver_open (NULL);

  const KarstLevel *level = hands_level ();

  hands_drag (28, 4, 36, 4, LEFT);
  hands_drag (28, 12, 36, 12, LEFT);
  driver_key ("l");
  hands_drag (30, 5, 30, 11, LEFT);
  g_assert_cmpmem (level->ladders, 3, ((uint8_t[]){ 30, 4, 12 }), 3);
  g_assert_cmpint (level->map[8][30], !=, 0);
  hands_drag (30, 8, 33, 8, LEFT);
  g_assert_cmpint (level->ladders[0].column, ==, 33);
  assert_tile (30, 8, 0);
  driver_key ("Delete");
  g_assert_cmpint (level->n_ladders, ==, 0);

  driver_key ("o");
  driver_click ("Palette");
  driver_click ("Fuel Station");
  hands_click (45, 6);
  hands_drag (45, 6, 47, 6, LEFT);
  g_assert_cmpint (level->stations[0].column, ==, 47);
  driver_click ("Palette");
  driver_click ("Ball Court");
  hands_drag (52, 2, 63, 10, LEFT);
  hands_drag (63, 10, 66, 12, LEFT);
  g_assert_cmpmem (&level->court.column, 4, ((uint8_t[]){ 52, 2, 15, 11 }), 4);
  driver_click ("Palette");
  driver_click ("Roamer");
  hands_click (70, 3);
  driver_screenshot ("objects");
  driver_click ("Drip");
  hands_click (74, 3);
  g_assert_cmpint (level->n_enemies + level->n_decor, ==, 2);
  driver_key ("<Control>z");
  g_assert_cmpint (level->n_decor, ==, 0);
}

static void
test_overlay (Scratch *scratch)
{
  KarstEditor *editor = driver_open (NULL);
  const KarstLevel *level = hands_level ();

  driver_key ("v");
  driver_key ("x");
  hands_drag (30, 4, 33, 4, LEFT);
  g_assert_true (level->overlay_on);
  g_assert_cmphex (level->overlay[2][16], ==, 0x6100);
  driver_click ("Blank");
  hands_click (30, 4);
  g_assert_cmphex (level->overlay[2][15], ==, 0x01CE);
  driver_click ("From Map");
  hands_click (30, 4);
  g_assert_cmphex (level->overlay[2][15], ==, KARST_OVERLAY_DERIVED);

  g_object_set (karst_editor_get_layers (editor), "overlay-locked", TRUE, NULL);
  hands_click (32, 4);
  g_assert_cmphex (level->overlay[2][16], ==, 0x6100);
  g_assert_true (driver_shows ("The overlay is locked"));
}

static void
test_view (Scratch *scratch)
{
  KarstPointer *pointer = karst_editor_get_pointer (driver_open (NULL));

  driver_key_down ("space");
  hands_drag (10, 5, 20, 5, LEFT);
  driver_key_up ("space");
  hands_drag (-2, 5, 2, 5, LEFT);
  assert_count (ROCK, 5);
  assert_tile (254, 5, ROCK);

  hands_point (40, 9);
  driver_key_down ("Control_L");
  for (int i = 0; i < 8; i++)
    driver_press (4);
  driver_key_up ("Control_L");
  g_assert_cmpfloat (hands_view ()->zoom, ==, 16);
  g_assert_cmpint (karst_pointer_get_cell (pointer).column, ==, 40);
  g_assert_cmpint (karst_pointer_get_cell (pointer).row, ==, 9);
  driver_key ("<Control>slash");
  g_assert_cmpfloat (hands_view ()->zoom * 2048, ==, hands_view ()->width);

  driver_key ("<Control>0");
  driver_click ("KarstOverview");
  g_assert_cmpint (
      ABS (karst_view_cell_at (hands_view (), hands_view ()->width / 2.0, 0).column - 128), <=, 1);
}

static void
test_keyboard (Scratch *scratch)
{
  driver_open (NULL);
  for (int i = 0; i <= KARST_ROWS; i++)
    driver_key ("Up");
  driver_key ("Home");
  driver_key ("Right");
  driver_key_down ("Return");
  driver_key ("Right");
  driver_key ("Down");
  driver_key_up ("Return");
  assert_tile (16, 0, ROCK);
  assert_tile (17, 1, ROCK);
  assert_count (ROCK, 3);

  driver_key_down ("Return");
  driver_key ("Right");
  driver_key ("Escape");
  driver_key_up ("Return");
  assert_count (ROCK, 3);
  driver_key ("<Control>z");
  assert_count (ROCK, 0);
}

static void
test_idle_keys (Scratch *scratch)
{
  driver_open (NULL);
  driver_key ("bracketright");
  g_assert_true (driver_shows ("Stamp: this tool has no size"));
  driver_key ("e");
  driver_key ("y");
  g_assert_true (driver_shows ("Eraser: this tool has nothing to flip"));
}

static void
test_own_keys (Scratch *scratch)
{
  KarstBrush *brush = karst_editor_get_brush (driver_open (NULL));

  for (const KarstTool *const *tool = karst_tools; *tool != NULL; tool++)
    {
      driver_key ((*tool)->key);
      g_assert_cmpstr (karst_brush_get_tool (brush), ==, (*tool)->id);
      g_assert_true (gtk_icon_theme_has_icon (
          gtk_icon_theme_get_for_display (gdk_display_get_default ()), (*tool)->icon));
    }
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/tools/stamp-previews-paints-and-erases", test_stamp);
  driver_add ("/tools/stamps-are-captured-kept-and-flipped", test_capture);
  driver_add ("/tools/shapes-and-fill", test_shapes);
  driver_add ("/tools/random-brush", test_random);
  driver_add ("/tools/terrain-chooses-its-edges", test_terrain);
  driver_add ("/tools/selections-move-and-mask", test_selections);
  driver_add ("/tools/paste-between-windows", test_clipboard);
  driver_add ("/tools/columns-and-replace", test_columns);
  driver_add ("/tools/objects-and-ladders", test_objects);
  driver_add ("/tools/overlay-and-lock", test_overlay);
  driver_add ("/tools/pan-zoom-and-seam", test_view);
  driver_add ("/tools/keyboard-alone", test_keyboard);
  driver_add ("/tools/a-key-with-nothing-to-do-says-so", test_idle_keys);
  driver_add ("/tools/each-has-its-own-key-and-an-icon", test_own_keys);
  return driver_run ();
}
