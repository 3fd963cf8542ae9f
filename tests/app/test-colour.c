/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <string.h>

#include "app/brushwork.h"
#include "app/hands.h"
#include "model/bank.h"
#include "render/map.h"
#include "support/fixture.h"

#define TILE 0x21 /* blank, like those around it */
#define BLUE 0x0000D7
#define CYAN 0x00D7D7

#define own(attribute) (KARST_OWN_COLOUR | (attribute))

/* On TILE and the one after it, which fill the level's upper rows. */
static KarstEditor *
open_pair (const char *profile)
{
  g_autoptr (KarstProject) project = karst_project_new ();
  KarstEditor *editor;

  project->target.profile = g_intern_string (profile);
  project->art.tile_sets[0].tiles[TILE][0] = 0xF0;
  memset (project->levels[0].map[4], TILE, KARST_COLUMNS);
  karst_bank_add_decor_type (project, NULL);
  editor = driver_open (project);
  driver_key ("<Alt>2");
  brushwork_choose_block (TILE, TILE + 1);
  return editor;
}

static void
click_pixel (int x, int y, guint button)
{
  brushwork_drag ((KarstCell){ x, y }, (KarstCell){ x, y }, button);
}

static guint32
shown_on_canvas (int x, int y)
{
  return driver_pixel (driver_find ("KarstCanvas"), karst_view_x (hands_view (), x + 0.5),
                       karst_view_y (hands_view (), y + 0.5));
}

static void
test_whole_picture (Scratch *scratch)
{
  const KarstTileSet *set = karst_editor_get_tile_set (open_pair (""));

  driver_click ("Paper: Blue");
  g_assert_cmphex (set->colours[TILE + 1], ==, own (0x0C));
  driver_click ("Ink: Cyan");
  driver_click ("Bright");
  g_assert_cmphex (set->colours[TILE], ==, own (0x4D));
  driver_key ("<Control>z");
  g_assert_cmphex (brushwork_shown_at (1, 0), ==, CYAN);
  g_assert_cmphex (brushwork_shown_at (12, 3), ==, BLUE);

  driver_key ("<Alt>1");
  g_assert_cmphex (shown_on_canvas (8 * 3 + 2, 8 * 4 + 3), ==, BLUE);

  driver_key ("<Alt>2");
  driver_click ("As the level");
  g_assert_cmphex (set->colours[TILE] | set->colours[TILE + 1], ==, KARST_FOLLOWS_LEVEL);
}

static void
test_cell_by_cell (Scratch *scratch)
{
  const KarstTileSet *set = karst_editor_get_tile_set (open_pair (""));

  driver_key ("c");
  driver_click ("Paper: Red");
  g_assert_cmphex (set->colours[TILE], ==, KARST_FOLLOWS_LEVEL);
  brushwork_drag ((KarstCell){ 2, 2 }, (KarstCell){ 12, 2 }, GDK_BUTTON_PRIMARY);
  click_pixel (2, 2, GDK_BUTTON_SECONDARY);
  g_assert_cmphex (set->colours[TILE], ==, KARST_FOLLOWS_LEVEL);
  g_assert_cmphex (set->colours[TILE + 1], ==, own (0x57));
  g_assert_cmphex (set->tiles[TILE][2], ==, 0);

  driver_key ("r");
  brushwork_drag ((KarstCell){ 1, 1 }, (KarstCell){ 3, 3 }, GDK_BUTTON_PRIMARY);
  driver_click ("Ink: Yellow");
  g_assert_cmphex (set->colours[TILE], ==, own (0x06));
  g_assert_cmphex (set->colours[TILE + 1], ==, own (0x57));
}

static void
test_colours_go_with_pixels (Scratch *scratch)
{
  const KarstTileSet *set = karst_editor_get_tile_set (open_pair (""));

  driver_key ("c");
  click_pixel (2, 2, GDK_BUTTON_PRIMARY);
  driver_key ("<Shift>Right");
  g_assert_cmphex (set->colours[TILE + 1], ==, KARST_FOLLOWS_LEVEL);
  driver_key ("x");
  g_assert_cmphex (set->colours[TILE], ==, KARST_FOLLOWS_LEVEL);
  g_assert_cmphex (set->colours[TILE + 1], ==, own (0x47));

  driver_key ("<Control>c");
  driver_click ("Overlay");
  brushwork_choose (5);
  driver_key ("<Control>v");
  driver_wait_until (set->piece_colours[5].at[0][1] == own (0x47));
  g_assert_cmphex (set->piece_colours[5].at[0][0], ==, KARST_FOLLOWS_LEVEL);
}

static void
test_swap (Scratch *scratch)
{
  const KarstTileSet *set = karst_editor_get_tile_set (open_pair (""));

  driver_key ("n");
  driver_key ("w");
  g_assert_cmphex (set->colours[TILE], ==, own (0x20));
  g_assert_cmphex (set->tiles[TILE][0], ==, 0x0F);
  g_assert_cmphex (set->animations[TILE].frames[0][0], ==, 0x0F);
  g_assert_cmphex (brushwork_shown_at (1, 0), ==, 0x00D700);
}

static void
test_decor (Scratch *scratch)
{
  const KarstSprite *decor = karst_editor_get_art (open_pair (""))->decor_types;

  driver_click ("Decor");
  driver_click ("Ink: Red");
  g_assert_cmphex (decor->colour, ==, 0x42);
  g_assert_true (karst_cell_colours_follow_level (decor->cells));

  driver_key ("c");
  click_pixel (3, 12, GDK_BUTTON_PRIMARY);
  g_assert_cmpmem (&decor->cells, 4, ((uint8_t[]){ 0, 0, own (0x47), 0 }), 4);

  hands_enter ("name", "Wax candle");
  g_assert_cmpstr (decor->name, ==, "Wax candle");
  g_assert_cmphex (decor->cells.at[0][0], ==, KARST_FOLLOWS_LEVEL);

  driver_click ("Sprites");
  g_assert_false (gtk_widget_is_sensitive (driver_find ("Paper: Red")));
}

static void
test_animated_tiles (Scratch *scratch)
{
  const KarstTileSet *set = karst_editor_get_tile_set (open_pair (""));

  driver_key ("n");
  click_pixel (2, 3, GDK_BUTTON_PRIMARY);
  g_assert_cmpint (set->animations[TILE + 1].n_frames, ==, 1);
  g_assert_cmpmem (set->animations[TILE].frames[0], 8, ((uint8_t[8]){ 0xF0, 0, 0, 0x20 }), 8);
  g_assert_cmphex (set->tiles[TILE][3], ==, 0);
  for (int i = 0; i < 3; i++)
    driver_key ("n");
  g_assert_true (driver_shows ("at most 4 frames"));
  driver_click ("Remove Frame");
  g_assert_cmpint (set->animations[TILE].n_frames, ==, 2);

  driver_key ("<Alt>1");
  g_assert_cmphex (shown_on_canvas (8 * 3 + 2, 8 * 4 + 3), ==, 0);
  driver_click ("View Menu");
  driver_click ("Animation");
  driver_wait_until (shown_on_canvas (8 * 3 + 2, 8 * 4 + 3) == 0x00D700);
  driver_wait_until (shown_on_canvas (8 * 3 + 2, 8 * 4 + 3) == 0);
}

static void
test_other_engine (Scratch *scratch)
{
  KarstEditor *editor = open_pair ("stryker");

  g_assert_true (driver_shows ("This engine has no colour for single cells"));
  g_assert_false (gtk_widget_is_sensitive (driver_find ("Ink: Red")));
  driver_key ("n");
  g_assert_true (driver_shows ("This engine has no animation of tiles"));
  driver_key ("w");
  driver_key ("c");
  click_pixel (2, 2, GDK_BUTTON_PRIMARY);
  g_assert_null (karst_document_get_undo_label (karst_editor_get_document (editor)));
}

static void
test_other_engine_shows_none (Scratch *scratch)
{
  g_autoptr (KarstProject) project = karst_project_new ();
  const KarstMosaic tile = karst_mosaic_single (KARST_BANK_TILES, TILE);

  project->target.profile = g_intern_string ("stryker");
  project->art.tile_sets[0].colours[TILE] = own (0x0D);
  project->levels[0].map[0][0] = TILE;

  g_autoptr (KarstPixels) coloured = karst_render_map (project, project->levels);

  g_assert_cmphex (karst_mosaic_show (&tile, project, 0, 0).colours[0][0], ==, KARST_FOLLOWS_LEVEL);
  project->art.tile_sets[0].colours[TILE] = KARST_FOLLOWS_LEVEL;

  g_autoptr (KarstPixels) plain = karst_render_map (project, project->levels);

  g_assert_cmphex (*karst_pixels_at (coloured, 0, 0), ==, *karst_pixels_at (plain, 0, 0));
}

static void
test_room (Scratch *scratch)
{
  g_autoptr (KarstProject) project = fixture_game_new ();
  KarstTileSet *set = project->art.tile_sets;

  for (int tile = 1; tile < KARST_TILES; tile++)
    if (!karst_tile_set_is_solid (set, tile) || tile > 0x50)
      set->colours[tile] = own (1 + tile / 16 % 7);
  driver_open (project);
  driver_screenshot ("colour-level");
  driver_key ("F2");
  driver_screenshot ("colour-settings");
  driver_key ("Escape");
  driver_key ("o");
  driver_screenshot ("colour-objects");
  driver_key ("b");
  driver_key ("<Alt>2");
  brushwork_choose_block (0x5C, 0x6E);
  driver_key ("n");
  driver_screenshot ("colour-art");
  g_assert_cmpint (gtk_widget_get_height (driver_find ("KarstPixelEditor")), >=, 384);
  gtk_widget_activate_action (GTK_WIDGET (driver_window ()), "win.tile-sets", NULL);
  driver_settle ();
  gtk_widget_activate_action (GTK_WIDGET (driver_window ()), "form.add", NULL);
  driver_settle ();
  driver_screenshot ("colour-sets");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/colour/of-a-whole-picture-shows-on-the-canvas", test_whole_picture);
  driver_add ("/colour/cell-by-cell-and-by-selection", test_cell_by_cell);
  driver_add ("/colour/is-flipped-and-pasted-with-its-cell", test_colours_go_with_pixels);
  driver_add ("/colour/swapping-keeps-the-look-in-every-frame", test_swap);
  driver_add ("/colour/decor-has-a-pen-cells-and-a-name", test_decor);
  driver_add ("/colour/animated-tiles-run-on-the-canvas-when-asked", test_animated_tiles);
  driver_add ("/colour/another-engine-says-why-not", test_other_engine);
  driver_add ("/colour/another-engine-shows-none-in-bank-or-overview",
              test_other_engine_shows_none);
  driver_add ("/colour/controls-leave-the-editor-its-room", test_room);
  return driver_run ();
}
