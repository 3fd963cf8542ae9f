/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <string.h>

#include "model/bank.h"
#include "render/level.h"
#include "render/map.h"

#define WATER 0x90

enum
{
  BLACK = 0x000000,
  BLUE = 0x0000D7,
  RED = 0xD70000,
  GREEN = 0x00D700,
  CYAN = 0x00D7D7,
  WHITE = 0xD7D7D7,
  BRIGHT_WHITE = 0xFFFFFF,
};

/* A green level, with cyan ripples on blue water at columns 40 and 41 of rows 4 and 5. */
static KarstProject *
new_pond (void)
{
  KarstProject *project = karst_project_new ();
  KarstTileSet *set = project->art.tile_sets;

  set->tiles[WATER][0] = 0x83;
  set->colours[WATER] = KARST_OWN_COLOUR | 0x0D;
  set->animations[WATER] = (KarstTileAnimation){ 2, { { 0x40 }, { 0x20 } } };
  memset (&project->levels[0].map[4][40], WATER, 2);
  memset (&project->levels[0].map[5][40], WATER, 2);
  return project;
}

/* @x and @y are from the pond's corner. */
static guint32
shown_at (const KarstProject *project, int frame, int x, int y)
{
  const KarstLevelLook look = { KARST_OPAQUE, KARST_OPAQUE, KARST_OPAQUE, false, frame };
  g_autoptr (KarstPixels) pixels = karst_render_columns (project, project->levels, &look, 40, 3);

  return karst_pixels_get (pixels, x, 4 * KARST_TILE_SIZE + y) & 0xFFFFFF;
}

static void
test_tiles (void)
{
  g_autoptr (KarstProject) project = new_pond ();

  for (int frame = 0; frame < 4; frame++)
    for (int x = 0; x < 3; x++)
      g_assert_cmphex (shown_at (project, frame, x, 0), ==, x == frame % 3 ? CYAN : BLUE);
  g_assert_cmphex (shown_at (project, 0, 16, 0), ==, BLACK);

  project->target.profile = g_intern_string ("stryker");
  g_assert_cmphex (shown_at (project, 1, 0, 0), ==, GREEN);
  g_assert_cmphex (shown_at (project, 1, 1, 0), ==, BLACK);
}

static void
test_creature (void)
{
  g_autoptr (KarstProject) project = new_pond ();
  KarstSprite *ship = &project->art.sprites[KARST_SPRITE_SHIP];

  ship->frames[0].lines[0][0] = ship->frames[0].lines[0][1] = 0x04;
  project->levels[0].start.column = 41;
  project->levels[0].start.altitude = 4 * KARST_TILE_SIZE;

  g_assert_cmphex (shown_at (project, 0, 8 + 5, 0), ==, WHITE);
  g_assert_cmphex (shown_at (project, 0, 8 + 6, 0), ==, BLUE);
  g_assert_cmphex (shown_at (project, 0, 8 + 7, 0), ==, WHITE);
  g_assert_cmphex (shown_at (project, 0, 16 + 5, 0), ==, BRIGHT_WHITE);
  g_assert_cmphex (shown_at (project, 0, 7, 0), ==, CYAN);
}

static void
test_decor (void)
{
  g_autoptr (KarstProject) project = new_pond ();

  karst_bank_add_decor_type (project, NULL);
  project->art.decor_types[0].cells.at[1][0] = KARST_OWN_COLOUR | 0x14;
  project->levels[0].decor[project->levels[0].n_decor++] = (KarstDecor){ .column = 40, .row = 4 };

  g_assert_cmphex (shown_at (project, 0, 0, 0), ==, BLUE);
  g_assert_cmphex (shown_at (project, 0, 0, 8), ==, RED);
}

static void
test_overlay (void)
{
  g_autoptr (KarstProject) project = new_pond ();

  project->art.tile_sets[0].piece_colours[3].at[0][0] = KARST_OWN_COLOUR | 0x14;
  project->levels[0].overlay_on = true;
  project->levels[0].overlay[2][20] = KARST_OVERLAY_PIECE | KARST_OVERLAY_FLIP_X | 3;

  g_assert_cmphex (shown_at (project, 0, 0, 0), ==, BLACK);
  g_assert_cmphex (shown_at (project, 0, 8, 0), ==, RED);
  g_assert_cmphex (shown_at (project, 0, 8, 8), ==, BLACK);
}

static void
test_map (void)
{
  g_autoptr (KarstProject) project = new_pond ();
  g_autoptr (KarstPixels) map = karst_render_map (project, project->levels);

  g_assert_cmphex (karst_pixels_get (map, 40, 4) & 0xFF00FF, ==, BLUE);
  g_assert_cmphex (karst_pixels_get (map, 42, 4) & 0xFFFFFF, ==, BLACK);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/level/tiles-have-colours-and-frames-where-the-engine-does", test_tiles);
  g_test_add_func ("/level/a-creature-gives-its-ink-to-its-cells", test_creature);
  g_test_add_func ("/level/decor-takes-the-paper-behind-it-or-its-own", test_decor);
  g_test_add_func ("/level/a-flipped-piece-flips-its-colours", test_overlay);
  g_test_add_func ("/level/the-overview-has-each-tile's-colour", test_map);
  return g_test_run ();
}
