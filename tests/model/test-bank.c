/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <string.h>

#include "base/error.h"
#include "model/bank.h"
#include "model/objects.h"
#include "model/overlay.h"
#include "model/picture.h"
#include "support/scratch.h"

/* Random pictures, behaviours and cells, with the overlay on and a few of its cells painted. */
static KarstProject *
random_project (GRand *random)
{
  KarstProject *project = karst_project_new ();
  KarstLevel *level = project->levels;
  KarstArt *art = &project->art;

  for (int tile = 0; tile < KARST_TILES; tile++)
    {
      art->tile_sets[0].tiles[tile][0] = (uint8_t) g_rand_int (random);
      art->tile_sets[0].behaviours[tile] =
          (uint8_t) g_rand_int_range (random, 0, KARST_N_BEHAVIOURS);
      art->tile_sets[0].pieces[tile / 2].lines[0][0] = (uint8_t) g_rand_int (random);
      art->tile_sets[0].colours[tile] = (uint8_t) g_rand_int (random) | KARST_OWN_COLOUR;
      art->tile_sets[0].piece_colours[tile / 2].at[tile % 2][1] = art->tile_sets[0].colours[tile];
      art->tile_sets[0].animations[tile] = (KarstTileAnimation){ 1, { { (uint8_t) tile } } };
    }
  for (int i = 0; i < KARST_ROWS * KARST_COLUMNS; i += 7)
    level->map[i / KARST_COLUMNS][i % KARST_COLUMNS] = (uint8_t) g_rand_int (random);
  for (int column = 0; column < KARST_OVERLAY_COLUMNS; column++)
    level->overlay[2][column] = (uint16_t) (0x2100 | (g_rand_int (random) & 0xC07F));
  level->overlay[3][0] = KARST_OVERLAY_BLANK;
  level->overlay_on = true;
  return project;
}

static void
assert_looks_and_plays_alike (const KarstProject *a, const KarstProject *b)
{
  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      {
        const uint8_t tile_a = a->levels[0].map[row][column];
        const uint8_t tile_b = b->levels[0].map[row][column];
        const uint16_t word_a = karst_overlay_word (a->levels, column / 2, row / 2);
        const uint16_t word_b = karst_overlay_word (b->levels, column / 2, row / 2);

        g_assert_cmpmem (a->art.tile_sets[0].tiles[tile_a], 8, b->art.tile_sets[0].tiles[tile_b],
                         8);
        g_assert_cmpint (a->art.tile_sets[0].behaviours[tile_a], ==,
                         b->art.tile_sets[0].behaviours[tile_b]);
        g_assert_cmphex (a->art.tile_sets[0].animations[tile_a].frames[0][0], ==,
                         b->art.tile_sets[0].animations[tile_b].frames[0][0]);
        for (int covered = 0; covered < 2; covered++)
          g_assert_cmphex (karst_scenery_attribute (a->levels, a->art.tile_sets,
                                                    (KarstCell){ column, row }, covered),
                           ==,
                           karst_scenery_attribute (b->levels, b->art.tile_sets,
                                                    (KarstCell){ column, row }, covered));
        g_assert_true ((word_a == KARST_OVERLAY_BLANK) == (word_b == KARST_OVERLAY_BLANK));
        if (word_a == KARST_OVERLAY_BLANK)
          continue;

        const KarstBitmap cover_a = karst_overlay_picture (&a->art.tile_sets[0], word_a);
        const KarstBitmap cover_b = karst_overlay_picture (&b->art.tile_sets[0], word_b);

        g_assert_cmpmem (&cover_a, sizeof cover_a, &cover_b, sizeof cover_b);
      }
}

static void
test_swaps_change_nothing_seen (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1985);
  g_autoptr (KarstProject) before = random_project (random);
  g_autoptr (KarstProject) after = karst_project_copy (before);
  int swapped = 0;

  for (int i = 0; i < 1000; i++)
    swapped += karst_bank_swap_tiles (after, 0, (uint8_t) g_rand_int (random),
                                      (uint8_t) g_rand_int (random), NULL);

  g_assert_cmpint (swapped, >, 500);
  g_assert_cmpint (swapped, <, 1000);
  g_assert_cmpint (memcmp (before->levels[0].map, after->levels[0].map, 4096), !=, 0);
  assert_looks_and_plays_alike (before, after);
}

static void
test_swap_renumbers_brushes (void)
{
  g_autoptr (KarstProject) project = karst_project_new ();
  KarstArt *art = &project->art;

  karst_bank_add_terrain (&art->tile_sets[0], 5, NULL);
  art->tile_sets[0].ladder.rung[1] = 9;
  art->tile_sets[0].stamps[8] = (KarstStampSlot){ 1, 1, { { 5 } } };
  g_assert_true (karst_bank_swap_tiles (project, 0, 5, 9, NULL));
  g_assert_cmpint (art->tile_sets[0].terrains[0].tiles[19], ==, 9);
  g_assert_cmpint (art->tile_sets[0].ladder.rung[1], ==, 5);
  g_assert_cmpint (art->tile_sets[0].stamps[8].tiles[0][0], ==, 9);
}

static void
assert_swap_refused (KarstProject *project, uint8_t a, uint8_t b, const char *reason)
{
  g_autoptr (KarstProject) before = karst_project_copy (project);
  g_autoptr (GError) error = NULL;

  g_assert_false (karst_bank_swap_tiles (project, 0, a, b, &error));
  assert_contains (error->message, reason);
  g_assert_cmpmem (project, sizeof *project, before, sizeof *before);
}

static void
test_swap_says_why_not (void)
{
  g_autoptr (KarstProject) project = karst_project_new ();

  project->levels[0].overlay_on = true;
  project->levels[0].map[4][10] = 0x85;
  assert_swap_refused (project, 7, 0, "it is the empty cell");
  assert_swap_refused (project, 7, 0x85, "level 1 would change at column 10, row 4");

  project->target.profile = g_intern_string ("stryker");
  assert_swap_refused (project, 1, 2, "by their numbers");
}

static void
test_uses_and_duplicates (void)
{
  g_autoptr (KarstProject) project = karst_project_new ();
  guint uses[KARST_TILES];

  karst_project_insert_level (project, 1, NULL, NULL);
  project->levels[0].map[0][0] = project->levels[1].map[15][255] = 0x85;
  project->levels[0].overlay_on = true;
  karst_bank_count_tiles (project, 0, uses);
  g_assert_cmpuint (uses[0x85], ==, 2);
  g_assert_cmpuint (uses[0], ==, 8190);
  karst_bank_count_pieces (project, 0, uses);
  g_assert_cmpuint (uses[0x05], ==, 1);
  g_assert_cmpuint (uses[0x4E], ==, 0);

  project->art.tile_sets[0].tiles[3][0] = project->art.tile_sets[0].tiles[9][0] =
      project->art.tile_sets[0].tiles[0x90][0] = 0x18;
  g_assert_cmpint (karst_bank_find_duplicate (&project->art.tile_sets[0], 3), ==, 9);
  g_assert_cmpint (karst_bank_find_duplicate (&project->art.tile_sets[0], 9), ==, 3);
  g_assert_cmpint (karst_bank_find_duplicate (&project->art.tile_sets[0], 0x90), ==, -1);
  g_assert_cmpint (karst_bank_find_duplicate (&project->art.tile_sets[0], 4), ==, -1);
}

static void
test_decor_keeps_its_picture (void)
{
  g_autoptr (KarstProject) project = karst_project_new ();
  const KarstBitmap dot = { { { 0x80 } } };
  const KarstPictureRef second = { KARST_BANK_DECOR, 1, 0, 0 };
  KarstLevel *level = project->levels;
  g_autoptr (GError) error = NULL;

  karst_bank_add_decor_type (project, NULL);
  karst_bank_add_decor_type (project, NULL);
  karst_picture_set (&project->art, second, &dot);
  karst_picture_duplicate_frame (&project->art, second, NULL);
  level->decor[level->n_decor++] = (KarstDecor){ .column = 40, .type = 1 };

  g_assert_false (karst_bank_remove_decor_type (project, 1, &error));
  assert_contains (error->message, "level 1 uses this decor type at column 40");
  g_assert_true (karst_bank_remove_decor_type (project, 0, NULL));
  g_assert_cmpint (level->decor[0].type, ==, 0);
  g_assert_cmpint (project->art.decor_types[0].n_frames, ==, 2);
  g_assert_cmpmem (&project->art.decor_types[0].frames[1], sizeof dot, &dot, sizeof dot);
}

static void
test_field_changes_only_itself (void)
{
  g_autoptr (KarstProject) project = karst_project_new ();
  KarstLevel *level = project->levels;
  const KarstObject enemy =
      karst_object_add (level, &project->art, KARST_OBJECT_ENEMY, (KarstCell){ 50, 5 }, NULL);

  karst_object_set_field (level, &project->art, enemy,
                          karst_object_find_field (enemy.kind, KARST_ROLE_ALTITUDE), 43);
  karst_object_set_field (level, &project->art, enemy,
                          karst_object_find_field (enemy.kind, KARST_ROLE_COLUMN), 255);
  g_assert_cmpint (karst_object_get_field (
                       level, enemy, karst_object_find_field (enemy.kind, KARST_ROLE_ALTITUDE)),
                   ==, 43);
  g_assert_cmpint (level->enemies[0].column, ==, 255);

  karst_object_set_field (level, &project->art, enemy,
                          karst_object_find_field (enemy.kind, KARST_ROLE_ALTITUDE), 200);
  g_assert_cmpint (level->enemies[0].altitude, ==, 120);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/bank/swaps-change-nothing-seen", test_swaps_change_nothing_seen);
  g_test_add_func ("/bank/swap-renumbers-brushes", test_swap_renumbers_brushes);
  g_test_add_func ("/bank/swap-says-why-not", test_swap_says_why_not);
  g_test_add_func ("/bank/uses-and-duplicates", test_uses_and_duplicates);
  g_test_add_func ("/bank/decor-keeps-its-picture", test_decor_keeps_its_picture);
  g_test_add_func ("/object-field/changes-only-itself", test_field_changes_only_itself);
  return g_test_run ();
}
