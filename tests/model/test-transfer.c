/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <string.h>

#include "analysis/replay.h"
#include "model/bank.h"
#include "model/overlay.h"
#include "model/stock-enemies.h"
#include "model/tile-sets.h"
#include "model/transfer-types.h"
#include "model/transfer.h"
#include "render/level.h"
#include "support/fixture.h"

#define pick(count) g_rand_int_range (random, 0, count)

static void
assert_same_look (const KarstProject *a, const KarstProject *b, int index)
{
  for (int frame = 0; frame < 2; frame++)
    for (int covered = 0; covered < 2; covered++)
      {
        const KarstLevelLook look = {
          .tiles = KARST_OPAQUE, .overlay = covered * KARST_OPAQUE, .tint = !covered, .frame = frame
        };
        g_autoptr (KarstPixels) first =
            karst_render_columns (a, &a->levels[index], &look, 0, KARST_COLUMNS);
        g_autoptr (KarstPixels) second =
            karst_render_columns (b, &b->levels[index], &look, 0, KARST_COLUMNS);

        g_assert_true (karst_pixels_equal (first, second));
      }
}

/* Few pictures, so that two sets have some in common, under the same numbers and under others. */
static void
scribble (KarstTileSet *set, KarstLevel *level, int n_tiles, GRand *random)
{
  for (int i = 0; i < n_tiles; i++)
    {
      const int tile = 1 + pick (KARST_TILES - 1), piece = pick (KARST_OVERLAY_PIECES / 2);

      set->tiles[tile][0] = pick (16);
      set->behaviours[tile] = 1 + pick (2);
      set->colours[tile] = pick (2) ? KARST_FOLLOWS_LEVEL : KARST_OWN_COLOUR | pick (3);
      set->animations[tile] =
          pick (2) ? (KarstTileAnimation){ 0 } : (KarstTileAnimation){ 1, { { pick (2) } } };
      level->map[pick (KARST_ROWS)][pick (KARST_COLUMNS)] = tile;
      if (i % 4 != 0)
        continue;
      set->pieces[piece].lines[0][0] = pick (16);
      set->piece_colours[piece].at[0][1] = KARST_OWN_COLOUR | pick (16);
      level->overlay[pick (KARST_OVERLAY_ROWS)][pick (KARST_OVERLAY_COLUMNS)] =
          KARST_OVERLAY_PIECE | pick (2) * KARST_OVERLAY_FLIP_X | piece;
    }
  set->colours[0] = pick (2) ? KARST_FOLLOWS_LEVEL : KARST_OWN_COLOUR | 0x0F;
  level->overlay_on = true;
}

static void
test_random_levels (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (18);
  int n_moved = 0, n_refused = 0;

  for (int round = 0; round < 40; round++)
    {
      g_autoptr (KarstProject) before = karst_project_new ();
      g_autoptr (GError) error = NULL;

      karst_tile_sets_add (before, NULL, "Ice", NULL);
      karst_project_insert_level (before, 1, NULL, NULL);
      before->levels[1].tile_set = 1;
      for (int i = 0; i < 2; i++)
        scribble (&before->art.tile_sets[i], &before->levels[i], 15 * round, random);

      g_autoptr (KarstProject) after = karst_project_copy (before);

      if (karst_transfer_level (after, 0, 1, &error))
        {
          n_moved++;
          g_assert_cmpint (after->levels[0].tile_set, ==, 1);
          assert_same_look (before, after, 0);
          assert_same_look (before, after, 1);
        }
      else
        {
          n_refused++;
          g_assert_true (g_pattern_match_simple ("“Ice” is * free * short; *", error->message));
          g_assert_true (karst_project_equal (before, after));
        }
    }
  g_assert_cmpint (n_moved, >, 5);
  g_assert_cmpint (n_refused, >, 5);
}

static void
test_blank_set (void)
{
  g_autoptr (KarstProject) before = fixture_game_new ();
  g_autoptr (KarstProject) after = karst_project_copy (before);

  karst_tile_sets_add (after, NULL, "Ice", NULL);
  for (int i = 0; i < after->n_levels; i++)
    if (after->levels[i].tile_set == 0)
      {
        g_assert_true (karst_transfer_level (after, i, 1, NULL));
        assert_same_look (before, after, i);
      }
  g_assert_cmpmem (after->levels[0].map, sizeof after->levels[0].map, before->levels[0].map,
                   sizeof before->levels[0].map);
  g_assert_cmpint (after->art.tile_sets[1].n_terrains, >, 0);
  g_assert_true (karst_tile_sets_remove (after, 0, NULL));
  assert_same_look (before, after, 0);
}

/* The other set's air is blue, so even the level's air takes another number. */
static void
test_replays_pass (void)
{
  g_autoptr (KarstProject) project = fixture_game_new ();
  const int n_levels = project->n_levels, ice = project->art.n_tile_sets;
  int n_replays = 0;

  karst_tile_sets_add (project, NULL, "Ice", NULL);
  project->art.tile_sets[ice].colours[0] = KARST_OWN_COLOUR | 0x0F;
  project->art.tile_sets[ice].tiles[1][0] = 0x5A;
  for (int i = 0; i < n_levels; i++)
    {
      g_autoptr (KarstProject) moved = karst_project_copy (project);
      const KarstLevel *level = &moved->levels[i];
      const char *cause;
      KarstCell cell;

      g_assert_true (karst_transfer_level (moved, i, ice, NULL));
      g_assert_null (memchr (level->map, 0, sizeof level->map));
      for (int k = 0; k < level->n_replays; k++, n_replays++)
        g_assert_cmpint (karst_replay_check (moved, i, &level->replays[k], &cell, &cause), ==, 0);
    }
  g_assert_cmpint (n_replays, >, 0);
}

static void
add_stock_type (KarstProject *project, KarstStockEnemy which)
{
  KarstEnemyType type;

  karst_enemy_type_init_stock (&type, which);
  g_assert_true (karst_bank_add_enemy_type (project, &type, NULL));
}

/* Enemy types 1 to 3 are those stock ones, and the level has two of the last, one of type 2, and a
 * piece of decor. */
static KarstProject *
new_menagerie (void)
{
  KarstProject *project = karst_project_new ();
  KarstLevel *level = project->levels;

  for (KarstStockEnemy which = 1; which <= 3; which++)
    add_stock_type (project, which);
  karst_bank_add_decor_type (project, NULL);
  project->art.decor_types[0].frames[0].lines[0][0] = 0x5A;
  level->enemies[level->n_enemies++].type = 3;
  level->enemies[level->n_enemies++].type = 2;
  level->enemies[level->n_enemies++].type = 3;
  level->n_decor = 1;
  return project;
}

static void
test_types_to_another_project (void)
{
  g_autoptr (KarstProject) from = new_menagerie (), to = karst_project_new ();
  KarstLevel *copy = from->levels;

  add_stock_type (to, 2);
  karst_bank_add_decor_type (to, NULL);
  g_assert_true (karst_transfer_types (to, &from->art, false, copy, NULL));
  g_assert_cmpint (to->art.n_enemy_types, ==, 3);
  g_assert_cmpstr (to->art.enemy_types[2].name, ==, from->art.enemy_types[3].name);
  g_assert_cmpint (copy->enemies[0].type, ==, 2);
  g_assert_cmpint (copy->enemies[1].type, ==, 1);
  g_assert_cmpint (copy->enemies[2].type, ==, 2);
  g_assert_cmpint (copy->decor[0].type, ==, 1);
  g_assert_cmphex (to->art.decor_types[1].frames[0].lines[0][0], ==, 0x5A);
}

static void
test_types_at_home (void)
{
  g_autoptr (KarstProject) from = new_menagerie (), to = karst_project_copy (from);
  KarstLevel *copy = from->levels;

  to->art.enemy_types[3].armour++;
  g_assert_true (karst_transfer_types (to, &from->art, true, copy, NULL));
  g_assert_cmpint (to->art.n_enemy_types, ==, 4);
  g_assert_cmpint (copy->enemies[0].type, ==, 3);

  to->art.enemy_types[3].armour--;
  g_assert_true (karst_bank_remove_enemy_type (to, 1, NULL));
  g_assert_true (karst_transfer_types (to, &from->art, true, copy, NULL));
  g_assert_cmpint (to->art.n_enemy_types, ==, 3);
  g_assert_cmpint (copy->enemies[0].type, ==, 2);
  g_assert_cmpint (copy->enemies[1].type, ==, 1);
}

static void
test_types_without_room (void)
{
  g_autoptr (KarstProject) from = new_menagerie (), to = karst_project_new ();
  g_autoptr (GError) error = NULL;

  while (to->art.n_enemy_types < KARST_MAX_ENEMY_TYPES - 1)
    add_stock_type (to, 1);

  g_autoptr (KarstProject) before = karst_project_copy (to);

  g_assert_false (karst_transfer_types (to, &from->art, false, from->levels, &error));
  g_assert_nonnull (strstr (error->message, "32 enemy types"));
  g_assert_true (karst_project_equal (to, before));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/transfer/both-levels-keep-their-look-or-nothing-changes", test_random_levels);
  g_test_add_func ("/transfer/a-blank-set-takes-the-numbers-and-terrains", test_blank_set);
  g_test_add_func ("/transfer/a-moved-level-plays-as-before", test_replays_pass);
  g_test_add_func ("/transfer/objects-bring-the-types-that-are-lacking",
                   test_types_to_another_project);
  g_test_add_func ("/transfer/a-type-is-followed-through-edits", test_types_at_home);
  g_test_add_func ("/transfer/no-type-comes-unless-all-do", test_types_without_room);
  return g_test_run ();
}
