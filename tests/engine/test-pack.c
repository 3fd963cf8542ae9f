/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What fits where, and what it costs. */

#include "base/error.h"
#include "formats/export.h"
#include "formats/project/example.h"
#include "formats/project/file.h"
#include "playtest/session.h"
#include "support/big-game.h"
#include "support/caves.h"
#include "support/scratch.h"
#include "target/budget.h"
#include "target/builtin.h"
#include "target/squeeze.h"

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
  g_autoptr (KarstProject) project = karst_example_new ();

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
  g_autoptr (KarstProject) project = karst_starter_new ();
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
  assert_contains (error->message, "in bytes: Decor (16448), ");
  g_assert_cmpint (karst_builtin_get_game (karst_machine_get_state (machine)).level, ==, 15);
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
  return g_test_run ();
}
