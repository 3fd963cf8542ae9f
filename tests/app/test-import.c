/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Art through the import form, and out again. */

#include "app/hands.h"
#include "render/pixels.h"
#include "support/fixture.h"

/* Diagonal stripes, in yellow on a transparent ground. */
static KarstEditor *
import_picture (Scratch *scratch, int width, int height)
{
  g_autoptr (KarstProject) project = fixture_game_new ();
  g_autoptr (KarstPixels) pixels = karst_pixels_new (width, height);
  KarstEditor *editor = driver_open (project);

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      *karst_pixels_at (pixels, x, y) = (x + y) % 7 == 0 ? 0xFFFFFF00 : KARST_TRANSPARENT;
  g_assert_true (karst_pixels_write_png (pixels, scratch_path (scratch, "a.png"), NULL));
  driver_key ("<Control>i");
  driver_choose_file (scratch_path (scratch, "a.png"));
  driver_find ("KarstImportForm");
  return editor;
}

static void
test_free_places (Scratch *scratch)
{
  KarstEditor *editor = import_picture (scratch, 32, 8);
  const KarstTileSet before = *karst_editor_get_tile_set (editor);
  int n_changed = 0;

  driver_wait_until (driver_shows ("New tiles: $"));
  driver_screenshot ("import-tiles");
  driver_click ("accept");
  for (int tile = 0; tile < KARST_TILES; tile++)
    if (memcmp (before.tiles[tile], karst_editor_get_tile_set (editor)->tiles[tile], 8) != 0)
      {
        g_assert_cmpint (tile, !=, 0);
        g_assert_cmpmem (before.tiles[tile], 8, (uint8_t[8]){ 0 }, 8);
        n_changed++;
      }
  g_assert_cmpint (n_changed, ==, 4);
}

static void
test_chosen_place (Scratch *scratch)
{
  KarstEditor *editor = import_picture (scratch, 16, 16);

  driver_click ("where_free");
  hands_enter ("place", "$21");
  driver_wait_until (driver_shows ("Tiles replaced: $21–$22, $31–$32."));
  driver_screenshot ("import-place");
  driver_click ("accept");
  g_assert_cmphex (karst_editor_get_tile_set (editor)->tiles[0x21][0], ==, 0x81);
}

static void
test_sprite (Scratch *scratch)
{
  KarstEditor *editor = import_picture (scratch, 32, 8);
  const KarstSprite before = karst_editor_get_art (editor)->sprites[KARST_SPRITE_SHIP];

  hands_choose ("part", "Sprites");
  hands_choose ("item", "Pilot");
  driver_wait_until (driver_shows ("must be 176×16"));
  g_assert_false (gtk_widget_is_sensitive (driver_find ("accept")));
  hands_choose ("item", "Ship");
  driver_wait_until (driver_shows ("Sprites replaced: Ship."));
  driver_screenshot ("import-sprite");
  driver_click ("accept");
  g_assert_cmphex (karst_editor_get_art (editor)->sprites[KARST_SPRITE_SHIP].frames[0].lines[0][0],
                   ==, 0x81);
  driver_key ("<Control>z");
  g_assert_cmpmem (&karst_editor_get_art (editor)->sprites[KARST_SPRITE_SHIP], sizeof before,
                   &before, sizeof before);
}

static void
test_screen (Scratch *scratch)
{
  KarstEditor *editor = import_picture (scratch, 256, 192);

  hands_choose ("part", "Screen");
  hands_choose ("screen", "Title Picture");
  driver_screenshot ("import-screen");
  driver_click ("accept");
  g_assert_cmphex (karst_editor_get_project (editor)->art.screens[KARST_SCREEN_TITLE].bytes[0], ==,
                   0x81);
  g_assert_cmphex (karst_editor_get_project (editor)->art.screens[KARST_SCREEN_TITLE].bytes[6144],
                   ==, 0x46);
}

/* Two tiles of 16x16, striped yellow on blue. The last cell has a red pixel too. */
static void
test_large_tiles (Scratch *scratch)
{
  g_autoptr (KarstProject) project = fixture_game_new ();
  g_autoptr (KarstPixels) pixels = karst_pixels_new (32, 16);
  KarstEditor *editor = driver_open (project);

  for (int i = 0; i < 32 * 16; i++)
    pixels->data[i] = i % 7 == 0 ? 0xFFFFFF00 : 0xFF0000FF;
  *karst_pixels_at (pixels, 31, 15) = 0xFFFF0000;
  g_assert_true (karst_pixels_write_png (pixels, scratch_path (scratch, "a.png"), NULL));
  driver_key ("<Control>i");
  driver_choose_file (scratch_write (
      scratch, "sea.tmx",
      "<map tilewidth='16' tileheight='16'><tileset tilewidth='16' tileheight='16'><image "
      "source='a.png'/></tileset>"
      "<layer width='3' height='2'><data encoding='csv'>1,0,2,2,1,1</data></layer></map>",
      -1));
  driver_wait_until (driver_shows ("of one brightness: 2."));
  driver_click ("as_new");
  driver_wait_until (driver_shows ("The level has a new tile set, “sea”."));
  driver_screenshot ("import-cut");
  driver_click ("cut");
  driver_wait_until (driver_shows ("its tiles are 16×16, not 8×8"));
  driver_click ("cut");
  driver_click ("swap_paper");
  driver_click ("accept");

  const uint8_t tile = karst_editor_get_level (editor)->map[3][5];

  g_assert_cmphex (karst_editor_get_tile_set (editor)->colours[tile], ==, KARST_OWN_COLOUR | 0x71);
  driver_key ("<Control>z");
  g_assert_cmpint (karst_editor_get_art (editor)->n_tile_sets, ==, 1);
}

static void
test_sprite_out (Scratch *scratch)
{
  driver_open (NULL);
  driver_click ("Export");
  hands_choose ("part", "Sprites");
  hands_choose ("item", "Pilot");
  driver_screenshot ("export-sprite");
  driver_click ("accept");
  driver_choose_file (scratch_path (scratch, "pilot.png"));
  driver_wait_until (g_file_test (scratch_path (scratch, "pilot.png"), G_FILE_TEST_EXISTS));

  g_autoptr (GBytes) png = scratch_read (scratch, "pilot.png");
  g_autoptr (KarstPixels) pixels = karst_pixels_new_from_png (png, G_MAXINT, NULL);

  g_assert_cmpint (pixels->width, ==, 176);
  g_assert_cmpint (pixels->height, ==, 16);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/import/tiles-go-to-free-places-by-default", test_free_places);
  driver_add ("/import/tiles-go-to-a-chosen-place", test_chosen_place);
  driver_add ("/import/a-sprite-of-the-right-size-is-one-step", test_sprite);
  driver_add ("/import/a-png-is-the-chosen-screen", test_screen);
  driver_add ("/import/large-tiles-are-cut-and-paper-can-be-swapped", test_large_tiles);
  driver_add ("/import/a-sprite-goes-out-as-its-own-sheet", test_sprite_out);
  return driver_run ();
}
