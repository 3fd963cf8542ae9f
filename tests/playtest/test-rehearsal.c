/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/stock-enemies.h"
#include "playtest/rehearsal.h"

#define FLOOR_ROW 12

static KarstProject *
project_with (KarstStockEnemy which, uint8_t column)
{
  KarstProject *project = karst_project_new ();

  karst_enemy_type_init_stock (&project->art.enemy_types[0], which);
  project->levels[0].n_enemies = 1;
  project->levels[0].enemies[0] = (KarstEnemy){ column, 40, .heading_right = true };
  return project;
}

/* A patrol is 16x8, and flies 12 cells and back. */
static void
test_patrol (void)
{
  g_autoptr (KarstProject) project = project_with (KARST_STOCK_PATROL, 250);
  int least = G_MAXINT, most = 0;
  KarstCourse course;

  karst_rehearse_course (&course, project, 0, 0);
  for (int i = 0; i < course.n_points; i++)
    {
      least = MIN (least, course.points[i].x);
      most = MAX (most, course.points[i].x);
      g_assert_cmpint (course.points[i].y, ==, 44);
    }
  g_assert_cmpint (least, ==, 251 * 8);
  g_assert_cmpint (most, ==, 263 * 8);
  g_assert_false (course.vanishes || course.heeds_player);
}

static void
test_rock (void)
{
  g_autoptr (KarstProject) project = project_with (KARST_STOCK_FALLING_ROCK, 100);
  KarstCourse course;

  project->art.tile_sets[0].behaviours[1] = KARST_BEHAVIOUR_SOLID;
  project->levels[0].map[FLOOR_ROW][100] = 1;
  karst_rehearse_course (&course, project, 0, 0);
  g_assert_true (course.vanishes && course.heeds_player);
  g_assert_cmpint (course.points[course.n_points - 1].y, ==, FLOOR_ROW * 8 - 4);
}

static void
test_missing_type (void)
{
  g_autoptr (KarstProject) project = project_with (KARST_STOCK_ROAMER, 100);
  KarstCourse course;

  project->levels[0].enemies[0].type = KARST_MAX_ENEMY_TYPES - 1;
  karst_rehearse_course (&course, project, 0, 0);
  g_assert_cmpint (course.n_points, ==, 0);
}

/* The classic ship flies a column a tick, and climbs 1, 1, 1 and then 3 pixels. */
static void
test_handling (void)
{
  g_autoptr (KarstProject) project = karst_project_new ();
  KarstHandling handling = karst_rehearse_handling (project, 0);

  g_assert_cmpint (handling.crossing_ticks, ==, 32);
  g_assert_cmpint (handling.climb_ticks, ==, 3 + 117 / 3);
  g_assert_cmpint (handling.tap_columns, ==, 3);
  g_assert_cmpint (handling.range, ==, 95 * 8);
  g_assert_cmpint (handling.bullets, ==, 1);
  g_assert_cmpint (handling.ascent[4].x - handling.ascent[0].x, ==, 4 * 8);
  g_assert_cmpint (handling.ascent[0].y - handling.ascent[4].y, ==, 6);

  project->rules = karst_rules_modern ();
  handling = karst_rehearse_handling (project, 0);
  g_assert_cmpint (handling.crossing_ticks, ==, 32 + 3);
  g_assert_cmpint (handling.tap_columns, ==, 1);
  g_assert_cmpint (handling.bullets, ==, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rehearsal/a-patrol-runs-on-past-the-seam", test_patrol);
  g_test_add_func ("/rehearsal/a-rock-is-stirred-and-falls-to-the-floor", test_rock);
  g_test_add_func ("/rehearsal/an-enemy-with-no-type-has-no-course", test_missing_type);
  g_test_add_func ("/rehearsal/handling-follows-the-rules", test_handling);
  return g_test_run ();
}
