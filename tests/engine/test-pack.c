/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What fits where, and what it costs. */

#include "base/error.h"
#include "formats/export.h"
#include "formats/project/file.h"
#include "playtest/session.h"
#include "support/big-game.h"
#include "support/caves.h"
#include "support/fixture.h"
#include "support/scratch.h"
#include "support/tunes.h"
#include "target/annex.h"
#include "target/budget.h"
#include "target/builtin.h"
#include "target/depot.h"
#include "target/squeeze.h"
#include "z80/engine-image.h"

static KarstRoom
measure (const KarstProject *project, KarstModel model)
{
  return karst_budget_measure (project).machines[model];
}

static int
count_shares (const KarstRoom *room, KarstShareKind kind)
{
  int count = 0;

  for (int i = 0; i < room->shares.count; i++)
    count += room->shares.items[i].kind == kind;
  return count;
}

static KarstExport *export(const KarstProject *project, const char *path,
                           KarstMachineChoice machine, GError **error)
{
  return karst_export_new (project, path, &(KarstExportOptions){ .machine = machine }, error);
}

static void
test_example (void)
{
  g_autoptr (KarstProject) project = fixture_game_new ();

  g_assert_cmpint (project->n_levels, ==, 5);
  g_assert_cmpint (measure (project, KARST_MODEL_48K).fit, ==, KARST_FIT_ONE_LOAD);
  for (int index = 0; index < project->n_levels; index++)
    {
      const uint8_t *map = (const uint8_t *) project->levels[index].map;
      bool used[KARST_TILES] = { true };
      int cells = 0, tiles = 0;

      for (int i = 0; i < KARST_ROWS * KARST_COLUMNS; i++)
        {
          cells += map[i] != 0;
          tiles += !used[map[i]];
          used[map[i]] = true;
        }
      g_assert_cmpint (cells, >=, 1400);
      g_assert_cmpint (tiles, >=, 24);
    }
}

/* It was one load when it was made, and the engine may not grow at its cost. */
static void
test_nine_levels (void)
{
  g_autoptr (KarstProject) project = karst_project_load (
      g_test_get_filename (G_TEST_DIST, "released", "files", "nine-levels.karst", NULL), NULL);
  g_autoptr (KarstExport) tape = export(project, "a.tap", KARST_MACHINE_AUTO, NULL);

  g_assert_cmpint (karst_budget_measure (project).excess, ==, 0);
  g_assert_cmpuint (tape->blocks->len, ==, 1);
}

static void
test_free_is_what_the_tape_leaves (void)
{
  g_autoptr (KarstProject) project = fixture_starter_new ();
  g_autoptr (KarstExport) tape = export(project, "a.tap", KARST_MACHINE_AUTO, NULL);
  const KarstExportBlock *game = tape->blocks->pdata[0];

  g_assert_cmpint (measure (project, KARST_MODEL_48K).free, ==, game->address - 0x5F00);
  g_assert_cmpint (measure (project, KARST_MODEL_128K).free, ==,
                   game->address - 0x5F00 + 5 * 16384);
}

static void
test_big_game (void)
{
  g_autoptr (KarstProject) project = big_game_new ();
  const KarstBudget budget = karst_budget_measure (project);
  const KarstRoom *small = &budget.machines[KARST_MODEL_48K];
  const KarstRoom *large = &budget.machines[KARST_MODEL_128K];

  g_assert_cmpint (budget.excess, >, 0);
  g_assert_cmpint (small->fit, ==, KARST_FIT_BY_LEVEL);
  g_assert_cmpint (small->n_loads, ==, 31);
  g_assert_cmpint (count_shares (small, KARST_SHARE_LEVEL), ==, 1);
  g_assert_cmpint (large->fit, ==, KARST_FIT_ONE_LOAD);
  g_assert_cmpint (large->n_loads, ==, 0);
  g_assert_cmpint (count_shares (large, KARST_SHARE_LEVEL), ==, 32);
  g_assert_cmpint (count_shares (large, KARST_SHARE_TILE_SET), ==, 1);
}

/* The export's times are libspectrum's, and leave out the 10 seconds of BASIC. */
static void
test_loading_times (void)
{
  g_autoptr (KarstProject) project = big_game_new ();
  g_autoptr (KarstExport) tape = export(project, "a.tap", KARST_MACHINE_AUTO, NULL);
  const KarstBudget budget = karst_budget_measure (project);
  const KarstRoom *small = &budget.machines[KARST_MODEL_48K];
  const double basic = 9.5;
  double game = 0, levels = 0;

  for (guint i = 0; i < tape->blocks->len; i++)
    {
      const KarstExportBlock *block = tape->blocks->pdata[i];

      *(block->part == KARST_PART_GAME ? &game : &levels) += block->seconds;
    }
  g_assert_cmpfloat_with_epsilon (
      small->seconds, basic + ((KarstExportBlock *) tape->blocks->pdata[0])->seconds, 1);
  g_assert_cmpfloat_with_epsilon (budget.machines[KARST_MODEL_128K].seconds, basic + game, 1);
  g_assert_cmpfloat_with_epsilon (budget.tape_seconds, basic + game + levels, 2);
  g_assert_cmpfloat_with_epsilon (small->seconds + 31 * small->level_seconds, budget.tape_seconds,
                                  1);
}

static void
test_snapshot (void)
{
  g_autoptr (KarstProject) project = big_game_new ();
  g_autoptr (KarstExport) snapshot = export(project, "a.sna", KARST_MACHINE_AUTO, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (g_bytes_get_size (((KarstExportFile *) snapshot->files->pdata[0])->bytes), ==,
                    131103);
  g_assert_null (export(project, "a.sna", KARST_MACHINE_48K, &error));
  assert_contains (error->message, "too big for a 48K snapshot");
  assert_contains (error->message, "Code: Engine (");
}

static void
test_too_big (void)
{
  g_autoptr (KarstProject) project = big_game_new ();
  g_autoptr (GError) error = NULL;

  project->art.n_decor_types = KARST_MAX_DECOR_TYPES;
  for (int i = 0; i < KARST_MAX_DECOR_TYPES; i++)
    {
      project->art.decor_types[i].n_frames = KARST_MAX_FRAMES;
      project->levels[i].n_decor = 1;
      project->levels[i].decor[0].type = i;
    }

  const KarstRoom room = measure (project, KARST_MODEL_128K);
  g_autofree char *over = g_strdup_printf ("the game is %d bytes too big", -room.free);
  g_autoptr (KarstMachine) machine =
      karst_builtin_boot (project, &(KarstStart){ .level = 15 }, NULL);

  g_assert_cmpint (room.fit, ==, KARST_FIT_NONE);
  g_assert_null (export(project, "a.tap", KARST_MACHINE_AUTO, &error));
  g_assert_error (error, KARST_ERROR, KARST_ERROR_LIMIT);
  assert_contains (error->message, over);
  assert_contains (error->message, "in bytes: Decor (16640), ");
  g_assert_cmpint (karst_builtin_get_game (karst_machine_get_state (machine)).level, ==, 15);
}

/* From all one byte to all different, and with repeats from near and far. */
static void
scatter (uint8_t *bytes, int size, GRand *random)
{
  const int n_values = 1 << g_rand_int_range (random, 0, 9);
  const int longest = 1 << g_rand_int_range (random, 0, 10);

  for (int at = 0; at < size;)
    {
      const int distance = g_rand_int_range (random, 0, at + 1) >> g_rand_int_range (random, 0, 8);

      bytes[at++] = g_rand_int_range (random, 0, n_values);
      for (int left = g_rand_int_range (random, 0, longest); left > 0 && at < size; left--, at++)
        bytes[at] = bytes[at - 1 - distance];
    }
}

static void
assert_unpacked (const KarstProject *project, const KarstStart *start)
{
  g_autoptr (KarstMachine) machine = karst_builtin_boot (project, start, NULL);
  const uint8_t *memory = karst_machine_get_state (machine)->memory;
  const KarstLevel *level = &project->levels[start->level];
  const KarstTileSet *set = karst_art_tile_set (&project->art, level);
  const uint8_t *map = (const uint8_t *) level->map;

  g_assert_cmpmem (&memory[ENGINE_CAVE], sizeof level->map, map, sizeof level->map);
  for (size_t i = 0; i < sizeof level->map; i++)
    for (int line = 0; line < CELL_SIZE; line++)
      g_assert_cmphex (memory[ENGINE_STAGE + line * N_PICTURES + map[i]], ==,
                       set->tiles[map[i]][line]);
}

static void
test_unpacking (void)
{
  g_autoptr (KarstProject) project = caves_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  KarstLevel *level = &project->levels[0];
  KarstTileSet *set = &project->art.tile_sets[0];

  for (int i = 0; i < 40; i++)
    {
      scatter ((uint8_t *) level->map, sizeof level->map, random);
      scatter ((uint8_t *) set->tiles, sizeof set->tiles, random);
      assert_unpacked (project, &(KarstStart){ 0 });
    }
}

static void
test_tile_sets (void)
{
  g_autoptr (KarstProject) project = big_game_new ();
  KarstArt *art = &project->art;

  art->n_tile_sets = KARST_MAX_TILE_SETS;
  for (int set = 1; set < art->n_tile_sets; set++)
    {
      art->tile_sets[set] = art->tile_sets[0];
      for (int tile = 0; tile < KARST_TILES; tile++)
        art->tile_sets[set].tiles[tile][tile % CELL_SIZE] ^= set;
    }
  for (int i = 0; i < project->n_levels; i++)
    project->levels[i].tile_set = i % art->n_tile_sets;

  const KarstRoom room = measure (project, KARST_MODEL_128K);

  g_assert_cmpint (room.fit, ==, KARST_FIT_ONE_LOAD);
  g_assert_cmpint (count_shares (&room, KARST_SHARE_TILE_SET), ==, art->n_tile_sets);
  for (int i = 0; i < room.shares.count; i++)
    if (room.shares.items[i].kind == KARST_SHARE_TILE_SET)
      g_assert_cmpint (room.shares.items[i].bytes, <, sizeof art->tile_sets[0].tiles);
  for (int i = 0; i <= art->n_tile_sets; i++)
    {
      assert_unpacked (project, &(KarstStart){ .level = i, .machine = KARST_MACHINE_48K });
      assert_unpacked (project, &(KarstStart){ .level = i, .machine = KARST_MACHINE_128K });
    }
}

/* The level's file is then unpacked over itself with the least room to spare. */
static void
test_unpacking_noise (gconstpointer machine_choice)
{
  g_autoptr (KarstProject) project = big_game_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  g_autoptr (GError) error = NULL;
  const KarstStart start = { .level = 1, .machine = GPOINTER_TO_INT (machine_choice) };
  KarstLevel *level = &project->levels[1];
  uint8_t *map = (uint8_t *) level->map;
  const size_t size = sizeof level->map;

  for (size_t i = 0; i < size; i++)
    map[i] = g_rand_int (random);

  /* A door's tiles are packed once more, so each adds to the noise. */
  for (; karst_budget_check (project, &error); level->n_doors++)
    {
      g_assert_cmpint (level->n_doors, <, KARST_MAX_DOORS);
      level->doors[level->n_doors] =
          (KarstDoor){ 16 * level->n_doors, 0, 16, KARST_ROWS, .channel = 1 };
    }
  g_assert_cmpint (level->n_doors--, >, 0);
  assert_unpacked (project, &start);
  assert_contains (error->message, "level 2 and its tiles pack into");
}

static void
test_live_edit (void)
{
  g_autoptr (KarstProject) project = big_game_new ();
  g_autoptr (KarstTarget) target = karst_target_new (&project->target, NULL, NULL);
  g_autoptr (KarstSession) session =
      karst_session_new (target, project, &(KarstStart){ .level = 5 }, NULL, NULL);
  const guint before = karst_squeeze_get_count ();

  project->art.sprites[KARST_SPRITE_SHIP].frames[0].lines[0][0] ^= 1;
  project->art.decor_types[0].frames[0].lines[0][0] ^= 1;
  karst_session_edit (session, project);
  g_assert_cmpuint (karst_squeeze_get_count () - before, ==, 0);

  caves_fill (&project->levels[5], 100, 3, 7, 2, ROCK);
  karst_session_edit (session, project);
  g_assert_cmpuint (karst_squeeze_get_count () - before, ==, 1);

  project->art.tile_sets[0].tiles[ROCK][0] ^= 1;
  karst_session_edit (session, project);
  g_assert_cmpuint (karst_squeeze_get_count () - before, ==, 2);
  g_assert_null (karst_session_get_edit_error (session));
}

/* Checks each parcel against one made afresh, and gives a bit for each that is not the one that
 * @parcels had. */
static uint32_t
fetch_parcels (const KarstProject *project, KarstParcel *parcels)
{
  KarstParcel fetched[KARST_MAX_LEVELS];
  uint32_t remade = 0;

  karst_depot_fetch_parcels (project, fetched);
  for (int i = 0; i < project->n_levels; i++)
    {
      g_auto (KarstParcel) fresh = karst_parcel_make (project, i, false);

      g_assert_cmpmem (fetched[i].bytes->data, fetched[i].bytes->len, fresh.bytes->data,
                       fresh.bytes->len);
      g_assert_cmphex (fetched[i].modules, ==, fresh.modules);
      remade |= (fetched[i].bytes != parcels[i].bytes) << i;
      karst_parcel_clear (&parcels[i]);
      parcels[i] = fetched[i];
    }
  return remade;
}

static void
test_parcels (void)
{
  g_autoptr (KarstProject) project = fixture_game_new ();
  KarstParcel parcels[KARST_MAX_LEVELS] = { { NULL } };

  fetch_parcels (project, parcels);
  g_assert_cmphex (fetch_parcels (project, parcels), ==, 0);

  project->levels[2].map[3][100] ^= 1;
  g_assert_cmphex (fetch_parcels (project, parcels), ==, 0x04);
  project->levels[0].story = g_intern_string ("Once upon a time");
  g_assert_cmphex (fetch_parcels (project, parcels), ==, 0x01);
  karst_project_move_level (project, 3, 4);
  g_assert_cmphex (fetch_parcels (project, parcels), ==, 0x18);
  project->rules.lives++;
  g_assert_cmphex (fetch_parcels (project, parcels), ==, 0x1F);
  karst_project_remove_level (project, 4);
  g_assert_cmphex (fetch_parcels (project, parcels), ==, 0x0F);

  for (int i = 0; i < KARST_MAX_LEVELS; i++)
    karst_parcel_clear (&parcels[i]);
}

static void
test_last_tune_goes (void)
{
  g_autoptr (KarstProject) project = fixture_game_new ();
  const char *tune = tunes_add_notes (project, "March", tunes_march);
  const int silent = measure (project, KARST_MODEL_48K).free;

  project->levels[2].tune = tune;
  g_assert_cmpint (measure (project, KARST_MODEL_48K).free, <, silent);
  project->levels[2].tune = NULL;
  g_assert_cmpint (measure (project, KARST_MODEL_48K).free, ==, silent);
}

/* With music the loader is there already, so no code changes as the game outgrows one load. */
static void
test_stroke_past_one_load (void)
{
  g_autoptr (KarstProject) project = fixture_game_new ();
  g_autoptr (KarstTarget) target = karst_target_new (&project->target, NULL, NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  KarstLevel *level = &project->levels[0];

  level->tune = tunes_add_notes (project, "March", tunes_march);
  level->signs[level->n_signs++] = (KarstSign){ 100, 3, "Mind the gap" };
  level->overlay_on = false;
  karst_project_remove_level (project, project->n_levels - 1);

  g_autoptr (KarstPack) before = karst_pack_new (project, NULL);
  g_autoptr (KarstSession) session =
      karst_session_new (target, project, &(KarstStart){ .placed = true }, NULL, NULL);

  karst_session_step (session, 0);
  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = KARST_SCREEN_COLUMNS; column < KARST_COLUMNS; column++)
      level->map[row][column] = g_rand_int_range (random, 0, 64);
  karst_session_edit (session, project);

  g_autoptr (KarstPack) after = karst_pack_new (project, NULL);
  g_autoptr (GByteArray) annex = karst_annex_new (project, 0);

  g_assert_cmphex (after->cartridge.annex, !=, before->cartridge.annex);
  g_assert_cmpmem (&karst_session_get_state (session)->memory[after->cartridge.annex], annex->len,
                   annex->data, annex->len);
}

/* Checks the set against one made afresh, and gives whether it is not the one that @set had. */
static bool
fetch_cards (const KarstProject *project, KarstCardTraits traits, KarstCardSet *set)
{
  g_auto (KarstCardSet) earlier = *set;
  g_auto (KarstCardSet) fresh = karst_card_set_make (project, traits);

  *set = karst_depot_fetch_cards (project, traits);
  g_assert_cmpmem (set->cards->data, set->cards->len, fresh.cards->data, fresh.cards->len);
  g_assert_cmpmem (set->menu_cards->data, set->menu_cards->len, fresh.menu_cards->data,
                   fresh.menu_cards->len);
  return set->cards != earlier.cards;
}

static void
test_cards (void)
{
  g_autoptr (KarstProject) project = caves_new ();
  g_auto (KarstCardSet) set = { NULL };

  fetch_cards (project, 0, &set);
  project->levels[0].map[3][100] = ROCK;
  g_assert_false (fetch_cards (project, 0, &set));
  project->title = g_intern_string ("Another title");
  g_assert_true (fetch_cards (project, 0, &set));
  g_assert_true (fetch_cards (project, KARST_CARDS_OF_LOADER, &set));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pack/example-is-full-and-fits", test_example);
  g_test_add_func ("/pack/nine-levels-are-one-48k-load", test_nine_levels);
  g_test_add_func ("/pack/free-is-what-the-tape-leaves", test_free_is_what_the_tape_leaves);
  g_test_add_func ("/pack/big-game-is-banked-or-loaded-by-level", test_big_game);
  g_test_add_func ("/pack/loading-times-are-the-tape's", test_loading_times);
  g_test_add_func ("/pack/snapshot-of-a-big-game-is-a-128k", test_snapshot);
  g_test_add_func ("/pack/too-big-is-refused-but-plays", test_too_big);
  g_test_add_func ("/pack/live-edit-repacks-only-what-changed", test_live_edit);
  g_test_add_func ("/pack/an-edit-of-one-level-remakes-only-its-parcel", test_parcels);
  g_test_add_func ("/pack/an-edit-of-a-level-typesets-no-card", test_cards);
  g_test_add_func ("/pack/the-player-goes-with-the-last-tune", test_last_tune_goes);
  g_test_add_func ("/pack/a-stroke-past-one-load-keeps-the-signs", test_stroke_past_one_load);
  g_test_add_func ("/pack/the-z80-unpacks-any-map-and-tiles", test_unpacking);
  g_test_add_data_func ("/pack/noise-unpacks-from-a-file", GINT_TO_POINTER (KARST_MACHINE_48K),
                        test_unpacking_noise);
  g_test_add_data_func ("/pack/noise-unpacks-from-a-bank", GINT_TO_POINTER (KARST_MACHINE_128K),
                        test_unpacking_noise);
  g_test_add_func ("/pack/each-tile-set-is-stored-once", test_tile_sets);
  return g_test_run ();
}
