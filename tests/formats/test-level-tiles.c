/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A level that comes in, from any format, harms nothing that is there. */

#include "formats/export.h"
#include "formats/import.h"
#include "model/overlay.h"
#include "model/tile-sets.h"
#include "support/fixture.h"
#include "support/scratch.h"

#define UNUSED_TILE 0xFE
#define N_ROUNDS    4

static void
export_level (Scratch *scratch, const KarstProject *project, int level, const char *name)
{
  const KarstExportOptions options = {
    .part = g_str_has_suffix (name, ".png") ? KARST_PART_MAP : KARST_PART_LEVEL,
    .level = level,
  };
  g_autoptr (KarstExport) export =
      karst_export_new (project, scratch_path (scratch, name), &options, NULL);

  g_assert_true (karst_export_write (export, NULL, NULL));
}

static KarstImport *
import_level (Scratch *scratch, const KarstProject *project, int level, const char *name)
{
  const KarstImportOptions options = {
    .part = g_str_has_suffix (name, ".png") ? KARST_PART_MAP : KARST_PART_LEVEL,
    .level = level,
    .has_level = true,
  };
  g_autoptr (GError) error = NULL;
  KarstImport *import = karst_import_new (project, scratch_path (scratch, name), &options, &error);

  g_assert_no_error (error);
  return import;
}

static char *
join_notes (const KarstImport *import)
{
  GString *notes = g_string_new (NULL);

  for (guint i = 0; i < import->notes->len; i++)
    g_string_append_printf (notes, "%s\n", (const char *) import->notes->pdata[i]);
  return g_string_free (notes, FALSE);
}

static void
assert_same_cells (const KarstProject *a, int one, const KarstProject *b, int other, bool plays)
{
  const KarstTileSet *left = karst_art_tile_set (&a->art, &a->levels[one]);
  const KarstTileSet *right = karst_art_tile_set (&b->art, &b->levels[other]);

  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      {
        const uint8_t x = a->levels[one].map[row][column], y = b->levels[other].map[row][column];

        g_assert_cmpmem (left->tiles[x], KARST_TILE_SIZE, right->tiles[y], KARST_TILE_SIZE);
        if (!plays)
          continue;
        g_assert_cmpint (left->behaviours[x], ==, right->behaviours[y]);
        g_assert_cmphex (karst_overlay_word (&a->levels[one], column / 2, row / 2), ==,
                         karst_overlay_word (&b->levels[other], column / 2, row / 2));
      }
}

static void
assert_only_used_tiles_change (const KarstProject *before, const KarstProject *after, int index)
{
  const KarstLevel *level = &after->levels[index];
  const KarstTileSet *old = &before->art.tile_sets[0], *new = &after->art.tile_sets[0];

  for (int tile = 0; tile < KARST_TILES; tile++)
    if (memchr (level->map, tile, sizeof level->map) == NULL)
      {
        g_assert_cmpmem (old->tiles[tile], KARST_TILE_SIZE, new->tiles[tile], KARST_TILE_SIZE);
        g_assert_cmpint (old->behaviours[tile], ==, new->behaviours[tile]);
      }
}

static void
edit_tiles (KarstTileSet *set, GRand *random)
{
  for (int i = 0; i < 24; i++)
    {
      set->tiles[g_rand_int_range (random, 1, KARST_TILES)][i % KARST_TILE_SIZE] ^= 0x18;
      set->behaviours[g_rand_int_range (random, 1, KARST_TILES)] =
          g_rand_int_range (random, 0, KARST_N_BEHAVIOURS);
    }
  set->tiles[UNUSED_TILE][0] = 0xAA;
}

static void
test_any_edits (gconstpointer name)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (KarstProject) old = fixture_game_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (g_str_hash (name));

  for (int round = 0; round < N_ROUNDS; round++)
    {
      g_autoptr (KarstProject) project = karst_project_copy (old);
      const int source = round + 1, goal = round % 2 ? source : project->n_levels;

      export_level (scratch, old, source, name);
      edit_tiles (&project->art.tile_sets[0], random);

      g_autoptr (KarstImport) import = import_level (scratch, project, goal, name);

      assert_same_cells (old, source, import->project, goal, !g_str_has_suffix (name, ".png"));
      assert_only_used_tiles_change (project, import->project, goal);
      for (int i = 0; i < project->n_levels; i++)
        if (i != goal)
          assert_same_cells (project, i, import->project, i, true);
    }
}

static void
leave_no_room_for_a_set (KarstProject *project)
{
  while (project->art.n_tile_sets < KARST_MAX_TILE_SETS)
    karst_tile_sets_add (project, NULL, "Spare", NULL);
}

static void
test_one_place (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (KarstProject) other = karst_project_new (), project = fixture_game_new ();

  memset (other->art.tile_sets[0].tiles[1], 0x5A, (size_t) (KARST_TILES - 1) * KARST_TILE_SIZE);
  other->levels[0].map[3][4] = 1;
  leave_no_room_for_a_set (project);
  export_level (scratch, other, 0, "a.tmx");

  g_autoptr (KarstImport) import = import_level (scratch, project, project->n_levels, "a.tmx");
  const uint8_t tile = import->project->levels[project->n_levels].map[3][4];
  g_autofree char *notes = join_notes (import);
  g_autofree char *expected = g_strdup_printf (
      "Tiles whose own numbers are taken or too high: $01 → $%02X.\nNew tiles: $%02X.\n", tile,
      tile);

  g_assert_cmpmem (project->art.tile_sets[0].tiles[tile], 8, (uint8_t[8]){ 0 }, 8);
  assert_only_used_tiles_change (project, import->project, project->n_levels);
  g_assert_cmpstr (notes, ==, expected);
}

static void
test_listed (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (KarstProject) project = fixture_starter_new ();
  KarstLevel *level = &project->levels[0];

  memcpy (level->map[9], (uint8_t[]){ 2, 3, 4, 9 }, 4);
  export_level (scratch, project, 0, "a.tap");
  for (int column = 0; column < 4; column++)
    project->art.tile_sets[0].tiles[level->map[9][column]][0] ^= 1;
  project->art.tile_sets[0].behaviours[3] = KARST_BEHAVIOUR_PAD;
  level->map[10][0] = 1;
  level->workers[level->n_workers++] = (KarstWorker){ .column = 5, .row = 5 };
  level->tank--;

  g_autoptr (KarstImport) import = import_level (scratch, project, 0, "a.tap");
  g_autofree char *notes = join_notes (import);

  g_assert_cmpstr (notes, ==,
                   "Cells replaced in level 1: 1.\nObjects replaced in level 1: 1.\n"
                   "The settings of level 1, “Level 1”, were replaced.\n"
                   "Tiles replaced: $02–$04, $09.\nTiles whose behaviour was replaced: $03.\n");
}

static void
test_drawn_sky (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_shell (
      scratch, 0,
      "karst-cli new a.karst; cp a.karst b.karst; printf '\\1\\0\\0\\0\\0\\0\\0\\0' >star\n"
      "karst-cli import a.karst star --part tiles\n"
      "for part in map tiles; do karst-cli export a.karst --part $part -o $part.tap; done\n"
      "cat map.tap tiles.tap >both.tap; karst-cli import b.karst both.tap\n"
      "jq -r '.tile_sets[0].tiles[0] | .behaviour, .pixels' b.karst");
  g_assert_cmpstr (scratch->out, ==, "empty\n01 00 00 00 00 00 00 00\n");
}

static void
test_no_room (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (KarstProject) project = karst_project_new ();
  g_autoptr (GError) error = NULL;
  const KarstImportOptions options = { .part = KARST_PART_LEVEL, .level = 1 };

  for (int tile = 0; tile < KARST_TILES; tile++)
    project->levels[0].map[0][tile] = project->art.tile_sets[0].tiles[tile][0] = tile;
  export_level (scratch, project, 0, "a.bin");
  project->art.tile_sets[0].tiles[7][1] = 1;
  leave_no_room_for_a_set (project);
  g_assert_null (karst_import_new (project, scratch_path (scratch, "a.bin"), &options, &error));
  assert_contains (error->message, "no room for 1 of the map’s tiles");
}

int
main (int argc, char **argv)
{
  static const char *const names[] = { "a.tmx", "a.tmj", "a.tap", "a.bin", "a.png" };

  g_test_init (&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path =
          g_strconcat ("/level-tiles/edits-since-the-export-survive/", names[i], NULL);

      g_test_add_data_func (path, names[i], test_any_edits);
    }
  g_test_add_func ("/level-tiles/one-tile-takes-one-free-place", test_one_place);
  g_test_add_func ("/level-tiles/whatever-is-replaced-is-listed", test_listed);
  g_test_add_func ("/level-tiles/a-drawn-sky-stays-air", test_drawn_sky);
  g_test_add_func ("/level-tiles/a-full-bank-refuses", test_no_room);
  return g_test_run ();
}
