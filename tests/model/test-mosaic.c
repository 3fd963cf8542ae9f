/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <string.h>

#include "base/error.h"
#include "model/bank.h"
#include "model/brush-art.h"
#include "model/site.h"
#include "model/terrain.h"

#define assert_tile(set, tile, ...)                                                                \
  g_assert_cmpmem ((set)->tiles[tile], 8, ((uint8_t[8]){ __VA_ARGS__ }), 8)

static void
test_block_is_one_picture (void)
{
  g_autoptr (KarstProject) project = karst_project_new ();
  const KarstTileSet *set = project->art.tile_sets;
  const KarstMosaic block = karst_mosaic_block (KARST_BANK_TILES, 0x32, 0x23);
  KarstDrawing drawing = karst_mosaic_read (&block, &project->art, 0, 0);

  karst_drawing_rectangle (&drawing, (KarstBox){ 6, 7, 3, 3 }, true, true);
  karst_mosaic_write (&block, &project->art, 0, &drawing);
  assert_tile (set, 0x22, [7] = 0x03);
  assert_tile (set, 0x23, [7] = 0x80);
  assert_tile (set, 0x32, 0x03, 0x03);
  assert_tile (set, 0x33, 0x80, 0x80);
}

static void
test_twins_and_holes (void)
{
  g_autoptr (KarstProject) project = karst_project_new ();
  const KarstStamp stamp = { 3, 1, { { 7, 0, 7 } } };
  const KarstMosaic mosaic = karst_mosaic_from_stamp (&stamp);
  KarstDrawing drawing = karst_mosaic_read (&mosaic, &project->art, 0, 0);

  karst_drawing_line (&drawing, (KarstCell){ 6, 0 }, (KarstCell){ 16, 0 }, true);
  karst_mosaic_write (&mosaic, &project->art, 0, &drawing);
  assert_tile (project->art.tile_sets, 7, 0x83);
  assert_tile (project->art.tile_sets, 0, 0);
}

static void
test_behaviour (void)
{
  g_autoptr (KarstProject) project = karst_project_new ();
  const KarstMosaic block = karst_mosaic_block (KARST_BANK_TILES, 0x00, 0x11);
  const uint8_t *behaviours = project->art.tile_sets[0].behaviours;

  g_assert_cmphex (karst_mosaic_get_behaviours (&block, &project->art), ==,
                   1U << KARST_BEHAVIOUR_SOLID | 1U << KARST_BEHAVIOUR_ROCK);
  karst_mosaic_set_behaviour (&block, &project->art, KARST_BEHAVIOUR_PAD);
  g_assert_cmphex (karst_mosaic_get_behaviours (&block, &project->art), ==,
                   1U << KARST_BEHAVIOUR_PAD);
  g_assert_cmpint (behaviours[0x00], ==, KARST_BEHAVIOUR_EMPTY);
  g_assert_cmpint (behaviours[0x10], ==, KARST_BEHAVIOUR_PAD);
  g_assert_cmpint (behaviours[0x12], ==, KARST_BEHAVIOUR_SOLID);
}

/* The brush is the judge of which edge a slot is: where it paints a slot's tile, the cells around
 * are rock just where the slot says so. */
static void
test_slots_agree_with_brush (void)
{
  g_autoptr (KarstProject) project = karst_project_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (16);
  KarstTileSet *set = project->art.tile_sets;
  KarstRegion rock = { 0 };

  karst_bank_add_terrain (set, 1, NULL);
  g_assert_true (karst_terrain_take_free_tiles (project, 0, 0, NULL));
  for (int i = 0; i < KARST_ROWS * KARST_COLUMNS; i++)
    rock.cells[i / KARST_COLUMNS][i % KARST_COLUMNS] = g_rand_int_range (random, 0, 3) > 0;
  karst_terrain_paint (project->levels, set, 0, &rock, true);

  for (int slot = 0; slot < KARST_TERRAIN_TILES; slot++)
    {
      const uint8_t *row = project->levels[0].map[1];
      const uint8_t *cell = memchr (row, set->terrains[0].tiles[slot], 14 * KARST_COLUMNS);

      g_assert_nonnull (cell);
      for (int i = 0; i < 9; i++)
        {
          const int dx = i % 3 - 1, dy = i / 3 - 1, place = (int) (cell - row);
          const KarstCell next = { place + dx, 1 + place / KARST_COLUMNS + dy };
          const bool said = karst_slot_has_rock (slot, (KarstCell){ 4 + 5 * dx, 4 + 5 * dy });

          if ((dx == 0) != (dy == 0) || (slot >= KARST_TERRAIN_INSIDE && !said))
            g_assert_cmpint (karst_region_has (&rock, next), ==, said);
        }
    }
}

static void
test_edges_from_inside (void)
{
  g_autoptr (KarstProject) project = karst_project_new ();
  KarstTileSet *set = project->art.tile_sets;
  const uint8_t *tiles = set->terrains[0].tiles;
  g_autoptr (GError) error = NULL;

  karst_bank_add_terrain (set, 1, NULL);
  g_assert_false (karst_terrain_draw_edges (set, 0, &error));
  g_assert_error (error, KARST_ERROR, KARST_ERROR_INVALID);

  karst_terrain_take_free_tiles (project, 0, 0, NULL);
  memset (set->tiles[tiles[KARST_TERRAIN_INSIDE]], 0xAA, KARST_TILE_SIZE);
  g_assert_true (karst_terrain_draw_edges (set, 0, NULL));
  assert_tile (set, tiles[KARST_TERRAIN_INSIDE], 0xAA, 0xAA, 0xAA, 0xAA, 0xAA, 0xAA, 0xAA, 0xAA);
  assert_tile (set, tiles[KARST_TERRAIN_INSIDE - KARST_TERRAIN_NORTH], 0xFF, 0x00, 0xAA, 0xAA, 0xAA,
               0xAA, 0xAA, 0xAA);
  assert_tile (set, tiles[0], 0xFF, 0x81, 0xA9, 0xA9, 0xA9, 0xA9, 0x81, 0xFF);
}

static void
test_terrain_takes_only_free_tiles (void)
{
  g_autoptr (KarstProject) project = karst_project_new ();
  KarstTileSet *set = project->art.tile_sets;

  /* Only the odd tiles from $55 to $7F are blank, and two of those 22 are in use. */
  for (int tile = 1; tile < KARST_FIRST_INTERIOR_TILE; tile++)
    set->tiles[tile][0] = tile < 0x55 || tile % 2 == 0;
  project->levels[0].map[3][3] = 0x55;
  set->ladder.rung[0] = 0x57;

  karst_bank_add_terrain (set, 1, NULL);
  karst_bank_add_terrain (set, 1, NULL);
  g_assert_true (karst_terrain_take_free_tiles (project, 0, 0, NULL));
  for (int slot = 0; slot < KARST_TERRAIN_TILES; slot++)
    g_assert_cmphex (set->terrains[0].tiles[slot], ==, 0x59 + 2 * slot);

  g_autoptr (KarstProject) before = karst_project_copy (project);

  g_assert_false (karst_terrain_take_free_tiles (project, 0, 1, NULL));
  g_assert_true (karst_project_equal (before, project));
}

static void
test_duplicate_block (void)
{
  g_autoptr (KarstProject) project = karst_project_new ();
  KarstTileSet *set = project->art.tile_sets;
  KarstMosaic block = karst_mosaic_block (KARST_BANK_TILES, 0x01, 0x12);
  KarstMosaic whole = karst_mosaic_block (KARST_BANK_TILES, 0x00, 0xFF);

  set->tiles[0x12][3] = 0x5A;
  project->levels[0].map[0][0] = 0x13;
  g_assert_true (karst_bank_duplicate (project, &block, NULL));
  g_assert_cmphex (karst_mosaic_first (&block), ==, 0x04);
  g_assert_cmpint (set->behaviours[0x04], ==, KARST_BEHAVIOUR_ROCK);
  assert_tile (set, 0x15, [3] = 0x5A);
  g_assert_false (karst_bank_duplicate (project, &whole, NULL));
}

static void
assert_site (const KarstProject *project, KarstMosaic mosaic, int from, KarstSite expected)
{
  const KarstSite site = karst_site_find (project->levels, &project->art, &mosaic, from);

  g_assert_cmpint (site.column, ==, expected.column);
  g_assert_cmpint (site.top, ==, expected.top);
  g_assert_cmpint (site.is_use, ==, expected.is_use);
}

static void
test_sites (void)
{
  g_autoptr (KarstProject) project = karst_project_new ();
  KarstLevel *level = project->levels;
  const KarstMosaic pair = karst_mosaic_block (KARST_BANK_TILES, 0x20, 0x21);
  const KarstMosaic worker = karst_mosaic_single (KARST_BANK_SPRITES, KARST_SPRITE_WORKER);

  assert_site (project, pair, 9, (KarstSite){ 9, 56, false });
  level->map[12][50] = level->map[12][60] = level->map[12][61] = 1;
  assert_site (project, pair, 9, (KarstSite){ 60, 88, false });

  level->map[2][20] = 0x21;
  assert_site (project, pair, 9, (KarstSite){ 19, 16, true });
  level->map[5][255] = 0x20;
  level->map[5][0] = 0x21;
  assert_site (project, pair, 9, (KarstSite){ 255, 40, true });

  level->workers[level->n_workers++] = (KarstWorker){ .column = 5, .row = 3 };
  level->workers[level->n_workers++] = (KarstWorker){ .column = 90, .row = 4 };
  assert_site (project, worker, 9, (KarstSite){ 90, 32, true });
  assert_site (project, worker, 91, (KarstSite){ 5, 24, true });
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mosaic/block-is-one-picture", test_block_is_one_picture);
  g_test_add_func ("/mosaic/twins-take-both-changes-and-holes-none", test_twins_and_holes);
  g_test_add_func ("/mosaic/behaviour-spares-tile-0", test_behaviour);
  g_test_add_func ("/mosaic/duplicate-takes-a-free-block", test_duplicate_block);
  g_test_add_func ("/site/best-use-or-an-open-floor", test_sites);
  g_test_add_func ("/brush-art/slots-agree-with-brush", test_slots_agree_with_brush);
  g_test_add_func ("/brush-art/edges-from-inside", test_edges_from_inside);
  g_test_add_func ("/brush-art/terrain-takes-only-free-tiles", test_terrain_takes_only_free_tiles);
  return g_test_run ();
}
