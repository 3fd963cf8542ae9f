/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Tiled's tilesets: cut, animated, and as tile sets of their own. */

#include "formats/export.h"
#include "formats/import.h"
#include "model/tile-sets.h"
#include "model/tile.h"
#include "render/level.h"
#include "render/screen.h"
#include "support/fixture.h"
#include "support/scratch.h"

#define N_TILES 3
#define MARGIN  1
#define SPACING 2

/* Random cells in a row of tiles, with pink between them. */
static void
write_picture (Scratch *scratch, int width, int height, guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (KarstPixels) pixels =
      karst_pixels_new (MARGIN + N_TILES * (width + SPACING), height + 2 * MARGIN);

  for (int i = 0; i < pixels->width * pixels->height; i++)
    pixels->data[i] = 0xFFFF80C0;
  for (int x = 0; x < N_TILES * width; x += 8)
    for (int top = 0; top < height; top += 8)
      {
        const uint8_t attribute = g_rand_int_range (random, 1, 8) * 7 & 0x3F;

        for (int y = top; y < top + 8; y++)
          karst_render_strip (
              karst_pixels_at (pixels, MARGIN + x + x / width * SPACING, MARGIN + y),
              g_rand_int (random), attribute);
      }
  g_assert_true (karst_pixels_write_png (pixels, scratch_path (scratch, "t.png"), NULL));
}

/* Of 4x2 cells. */
static void
write_map (Scratch *scratch, int width, int height, const char *tiles, const char *cells,
           const char *more)
{
  g_autofree char *text = g_strdup_printf (
      "<map version='1.8' orientation='orthogonal' width='4' height='2' tilewidth='%d' "
      "tileheight='%d'>"
      "<tileset firstgid='1' name='t' tilewidth='%d' tileheight='%d' margin='%d' spacing='%d'>"
      "<image source='t.png'/>%s</tileset>"
      "<layer name='a' width='4' height='2'><data encoding='csv'>%s</data></layer>%s</map>",
      width, height, width, height, MARGIN, SPACING, tiles, cells, more);

  scratch_write (scratch, "moss.tmx", text, -1);
}

/* As a new level. */
static KarstImport *
import_map (Scratch *scratch, const KarstProject *project, const char *name)
{
  const KarstImportOptions options = { .level = project->n_levels, .cut = true };
  g_autoptr (GError) error = NULL;
  KarstImport *import = karst_import_new (project, scratch_path (scratch, name), &options, &error);

  g_assert_no_error (error);
  return import;
}

static KarstTile
tile_at (const KarstImport *import, int column, int row)
{
  const KarstLevel *level = &import->project->levels[import->options.level];

  return karst_tile_get (karst_art_tile_set (&import->project->art, level),
                         level->map[row][column]);
}

static void
assert_looks_as_in_tiled (Scratch *scratch, const char *name, const KarstProject *project,
                          int index)
{
  const KarstLevel *level = &project->levels[index];

  g_assert_cmpint (scratch_run (scratch, "env", "QT_QPA_PLATFORM=offscreen", "HOME=.",
                                "tmxrasterizer", "--no-smoothing", name, "seen.png"),
                   ==, 0);

  g_autoptr (GBytes) png = scratch_read (scratch, "seen.png");
  g_autoptr (KarstPixels) seen = karst_pixels_new_from_png (png, G_MAXINT, NULL);
  g_autoptr (KarstPixels) shown = karst_render_columns (
      project, level, &(KarstLevelLook){ .tiles = KARST_OPAQUE }, 0, KARST_COLUMNS);

  for (int y = 0; y < seen->height; y++)
    for (int x = 0; x < seen->width; x++)
      g_assert_cmphex (karst_pixels_get (shown, x, y), ==,
                       karst_pixels_get (seen, x, y) != KARST_TRANSPARENT
                           ? karst_pixels_get (seen, x, y)
                           : karst_attribute_paper (level->colour));
}

static void
test_cut (void)
{
  static const struct
  {
    int width, height;
    const char *cells;
  } maps[] = {
    { 16, 16, "1,2,0,3,2147483650,1073741826,536870914,2684354563" },
    { 32, 16, "1,2,0,3,2147483650,1073741826,3221225473,3" },
  };
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (KarstProject) project = fixture_game_new ();

  for (size_t i = 0; i < G_N_ELEMENTS (maps); i++)
    {
      write_picture (scratch, maps[i].width, maps[i].height, i);
      write_map (
          scratch, maps[i].width, maps[i].height,
          "<tile id='1'><properties><property name='behaviour' value='pad'/></properties></tile>",
          maps[i].cells, "");

      g_autoptr (KarstImport) import = import_map (scratch, project, "moss.tmx");

      assert_looks_as_in_tiled (scratch, "moss.tmx", import->project, project->n_levels);
      g_assert_cmpint (tile_at (import, 0, 1).behaviour, ==, KARST_BEHAVIOUR_SOLID);
      g_assert_cmpint (tile_at (import, maps[i].width / 8 + 1, 1).behaviour, ==,
                       KARST_BEHAVIOUR_PAD);
      g_assert_cmpuint (import->clashes->len, ==, 0);
    }
}

static void
test_cut_objects (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  write_picture (scratch, 16, 16, 1);
  write_map (scratch, 16, 16, "", "1,0,0,0,0,0,0,0",
             "<properties><property name='karst.name' value='A'/></properties>"
             "<objectgroup><object type='worker' x='40' y='24'/></objectgroup>");
  scratch_shell (scratch, 0,
                 "karst-cli new a.karst; for cut in '' --cut; do karst-cli import a.karst moss.tmx "
                 "--origin 10,1 $cut\n"
                 "jq -c '.levels[0].workers[0] | [.column, .row]' a.karst; done");
  g_assert_cmpstr (scratch->out, ==, "[13,3]\n[15,4]\n");
}

static void
test_animation (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (KarstProject) project = fixture_game_new ();
  g_autoptr (KarstPixels) pixels =
      karst_pixels_new (MARGIN + N_TILES * (8 + SPACING), 8 + 2 * MARGIN);

  /* Tile n is blue, with n white pixels in each line. */
  for (int tile = 0; tile < N_TILES; tile++)
    for (int y = 0; y < 8; y++)
      karst_render_strip (karst_pixels_at (pixels, MARGIN + tile * (8 + SPACING), MARGIN + y),
                          0xFF00 >> tile, 0x0F);
  g_assert_true (karst_pixels_write_png (pixels, scratch_path (scratch, "t.png"), NULL));
  write_map (
      scratch, 8, 8,
      "<tile id='0'><animation><frame tileid='0' duration='90'/><frame tileid='2' duration='90'/>"
      "<frame tileid='1' duration='90'/></animation></tile>"
      "<tile id='1'><animation><frame tileid='9' duration='160'/></animation></tile>",
      "1,2147483649,2,0,0,0,0,0", "");

  g_autoptr (KarstImport) import = import_map (scratch, project, "moss.tmx");
  const KarstTile water = tile_at (import, 0, 0), mirrored = tile_at (import, 1, 0);

  g_assert_cmphex (water.colour, ==, KARST_OWN_COLOUR | 0x0F);
  g_assert_cmpint (water.animation.n_frames, ==, 2);
  g_assert_cmphex (water.lines[3], ==, 0x00);
  g_assert_cmphex (water.animation.frames[0][3], ==, 0xC0);
  g_assert_cmphex (water.animation.frames[1][3], ==, 0x80);
  g_assert_cmphex (mirrored.animation.frames[0][3], ==, 0x03);
  g_assert_cmpint (tile_at (import, 2, 0).animation.n_frames, ==, 0);
  g_assert_cmpstr (import->notes->pdata[0], ==, "Tile 0’s animation became 3 frames of 160 ms.");
  assert_contains (import->notes->pdata[1], "Tile 1’s animation was left out");
}

static void
test_own_set (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (KarstProject) project = fixture_game_new (), unused = fixture_starter_new ();

  write_picture (scratch, 8, 8, 1);
  write_map (scratch, 8, 8, "", "2,3,0,0,0,0,0,0", "");

  g_autoptr (KarstImport) first = import_map (scratch, project, "moss.tmx");
  g_autoptr (KarstImport) second = import_map (scratch, first->project, "moss.tmx");
  g_autoptr (KarstImport) alone = import_map (scratch, unused, "moss.tmx");
  const KarstArt *art = &second->project->art;
  const KarstTile rung = karst_tile_get (&art->tile_sets[1], art->tile_sets[1].ladder.rung[0]);
  const KarstTile old_rung = karst_tile_get (&art->tile_sets[0], art->tile_sets[0].ladder.rung[0]);

  g_assert_cmpint (art->n_tile_sets, ==, 2);
  g_assert_cmpstr (art->tile_sets[1].name, ==, "moss");
  g_assert_cmpmem (&art->tile_sets[0], sizeof (KarstTileSet), &project->art.tile_sets[0],
                   sizeof (KarstTileSet));
  g_assert_cmpint (karst_tile_sets_count_levels (second->project, 1), ==, 2);
  g_assert_cmpmem (second->project->levels[project->n_levels].map, 3, ((uint8_t[]){ 1, 2, 0 }), 3);
  g_assert_true (karst_tile_equal (&rung, &old_rung));
  g_assert_cmpint (alone->project->art.n_tile_sets, ==, 1);
}

static void
test_first_tile (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (KarstProject) project = fixture_starter_new ();

  write_picture (scratch, 8, 8, 1);
  write_map (scratch, 8, 8, "", "1,1,1,1,2,2,2,2", "");

  g_autoptr (KarstImport) import = karst_import_new (project, scratch_path (scratch, "moss.tmx"),
                                                     &(KarstImportOptions){ 0 }, NULL);
  const KarstTile beyond = tile_at (import, 4, 0);

  g_assert_true (karst_tile_is_blank (&beyond));
  g_assert_cmpint (tile_at (import, 0, 0).behaviour, ==, KARST_BEHAVIOUR_BACKDROP);
}

static void
test_export (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (KarstProject) project = fixture_game_new ();
  KarstTileSet *set = &project->art.tile_sets[0];

  for (int tile = 0; tile < KARST_TILES; tile++)
    set->colours[tile] = tile % 3 == 2
                             ? KARST_FOLLOWS_LEVEL
                             : KARST_OWN_COLOUR | (tile & 0x40) | ((tile % 7 + 1) * 7 & 0x3F);
  set->animations[1] = (KarstTileAnimation){ 1, { { 0x18 } } };

  g_autoptr (KarstExport) export =
      karst_export_new (project, scratch_path (scratch, "a.tmx"),
                        &(KarstExportOptions){ .part = KARST_PART_MAP }, NULL);

  g_assert_true (karst_export_write (export, NULL, NULL));
  assert_looks_as_in_tiled (scratch, "a.tmx", project, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tilesets/a-cut-map-looks-as-in-tiled", test_cut);
  g_test_add_func ("/tilesets/objects-keep-their-places-in-a-cut-map", test_cut_objects);
  g_test_add_func ("/tilesets/animations-come-in", test_animation);
  g_test_add_func ("/tilesets/a-map-gets-its-own-set-and-the-next-shares-it", test_own_set);
  g_test_add_func ("/tilesets/the-first-tile-stays-within-its-map", test_first_tile);
  g_test_add_func ("/tilesets/tiled-shows-an-export-in-its-colours", test_export);
  return g_test_run ();
}
