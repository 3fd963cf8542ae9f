/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "rules/trial.h"

static void
test_scroll_and_fuel (void)
{
  start (15, 0);
  play ("80 right");
  assert_is (scroll, 80);
  assert_is (fuel, 85);
  play ("500 none");
  assert_is (fuel, 85);
  play ("679 thrust");
  assert_is (fuel, 1);
  play ("20 right");
  assert_is (scroll, 760 % 256);
  assert_is (fuel, 0);
  play ("1 giveup; 52 none");
  assert_is (lives, 4);
  assert_is (fuel, 95);

  start (15, 0);
  play ("1 left");
  assert_is (scroll, 255);
  play ("2 thrust");
  assert_is (scroll, 253);
  play ("5 turn; 1 thrust");
  assert_is (scroll, 254);
}

static void
test_climb (void)
{
  static const int altitudes[] = { 1, 2, 3, 6, 9, 12, 15, 18 };

  start (40, 0);
  for (size_t i = 0; i < G_N_ELEMENTS (altitudes); i++)
    {
      play ("1 down");
      assert_is (altitude, altitudes[i]);
    }
  play ("1 up; 9 none");
  assert_is (altitude, 17);
  play ("60 down");
  assert_is (altitude, 120);
  play ("60 up");
  assert_is (altitude, 0);
  assert_is (shield, 95);
}

static void
test_walls (void)
{
  caves_fill (level, 20, 0, 1, 4, WALL);
  start (18, 0);
  play ("4 right");
  assert_is (ship_column, 18);
  assert_is (shield, 94);
  assert_is (fuel_fraction, 255);
  play ("375 right");
  assert_is (mode, MODE_SHIP);
  play ("1 right");
  assert_is (mode, MODE_DYING);
}

static void
test_rock (void)
{
  caves_fill (level, 40, 1, 2, 1, ROCK);
  caves_fill (level, 50, 1, 2, 1, PAD);
  start (39, 0);
  g_assert_cmpint (play ("1 down"), ==, EVENT_HIT);
  start (50, 0);
  g_assert_cmpint (play ("3 down"), ==, 0);
  start (40, 0);
  play ("1 down");
  assert_is (mode, MODE_DYING);
}

static void
test_station (void)
{
  level->stations[level->n_stations++] = (KarstBerth){ 40, 20 };
  for (int altitude = 15; altitude <= 25; altitude++)
    {
      start (20, altitude);
      game->shield = 3;
      g_assert_cmpint (play ("18 right"), ==, 0);
      g_assert_cmpint (play ("1 right") == EVENT_REFILL, ==, altitude >= 16 && altitude <= 24);
      assert_is (shield, altitude >= 16 && altitude <= 24 ? 95 : 3);
    }
}

static void
test_workers (void)
{
  caves_add_worker (level, 40, 8);
  for (int column = 36; column < 44; column++)
    for (int row = 4; row < 10; row++)
      {
        start (column, row * 8);
        play ("1 none");
        assert_is (score, column >= 38 && column <= 41 && row >= 6 && row <= 8 ? 50 : 0);
      }
  caves_fill (level, 30, 7, 20, 1, WALL);
  start (40, 48);
  play ("1 none");
  assert_is (rescued, 0);
}

static void
test_exit (void)
{
  caves_add_worker (level, 30, 15);
  karst_project_insert_level (project, 1, NULL, NULL);
  start (15, 120);
  play ("13 right");
  assert_is (level, 0);
  play ("12 left");
  assert_is (level, 1);
  assert_is (score, 1050);
  assert_is (scroll, 0);
  play ("36 none; 45 down");
  assert_is (mode, MODE_WON);
}

static void
test_lives (void)
{
  caves_add_worker (level, 20, 1);
  level->enemies[level->n_enemies++] = (KarstEnemy){ .column = 150, .altitude = 50 };
  start (15, 0);
  play ("9 right; 3 down+left; 1 giveup; 52 none");
  g_assert_cmpmem (
      ((int[]){ game->scroll, game->altitude, game->facing, game->score, game->enemies[0].column }),
      5 * sizeof (int), ((int[]){ 0, 0, 1, 50, 150 }), 5 * sizeof (int));
  g_assert_cmpint (game->boss_timer, >, 12);
  play ("1 giveup; 52 none; 1 giveup; 52 none; 1 giveup; 52 none");
  assert_is (lives, 1);
  play ("1 giveup; 52 none");
  assert_is (mode, MODE_OVER);
}

static void
test_laser (void)
{
  caves_fill (level, 10, 0, 1, 4, WALL);
  start (15, 0);
  play ("3 fire");
  g_assert_cmpmem (&game->beams[0], 3, ((uint8_t[]){ 13, 19, 4 }), 3);
  assert_is (beams[1].length, 0);
  play ("1 turn; 1 fire; 1 none");
  g_assert_cmpmem (&game->beams[1], 2, ((uint8_t[]){ 3, 11 }), 2);

  start (15, 40);
  play ("1 fire; 1 none; 1 fire; 1 none; 1 fire; 1 none; 1 fire; 1 none");
  g_assert_cmpint (play ("1 fire"), ==, 0);
}

static void
test_enemy_moves (void)
{
  int least = 255, most = 0, turns = 0;

  level->enemies[level->n_enemies++] = (KarstEnemy){ 140, 50, true, true, 0, 0 };
  start (15, 0);
  for (int move = 0; move < 300; move++)
    {
      const Enemy before = game->enemies[0];

      game->scroll = before.column + 100;
      game->ship_column = game->scroll + SHIP_SCREEN_COLUMN;
      g_assert_cmpint (play ("2 none"), ==, 0);
      g_assert_cmpint (ABS ((int8_t) (game->enemies[0].column - before.column)), ==, 1);
      g_assert_cmpint (ABS (game->enemies[0].y - before.y), ==, 1);
      least = MIN (least, game->enemies[0].y);
      most = MAX (most, game->enemies[0].y);
      turns += ((game->enemies[0].flags ^ before.flags) & ENEMY_RIGHT) != 0;
    }
  g_assert_true (least == 4 && most == 111 && turns > 0);
  assert_is (boss_timer, 1 + 600 + 300);

  caves_fill (level, 141, 0, 1, 16, WALL);
  start (15, 0);
  play ("1 none");
  assert_is (enemies[0].flags, ENEMY_ALIVE);
}

static void
test_enemy_meetings (void)
{
  level->enemies[level->n_enemies++] = (KarstEnemy){ .column = 25, .altitude = 40 };
  start (15, 40);
  g_assert_true (play ("1 fire") & EVENT_KILL);
  assert_is (score, 15);
  start (24, 40);
  g_assert_true (play ("1 none") & EVENT_DEATH);
}

/* An enemy shut in a cell tries to fire on L moves in 16, and then reloads for 15. */
static void
test_enemy_fire (void)
{
  caves_fill (level, 24, 8, 3, 3, WALL);
  caves_fill (level, 25, 9, 1, 1, AIR);
  level->enemies[level->n_enemies++] = (KarstEnemy){ .column = 25, .altitude = 72 };
  for (int number = 1; number <= 4; number += 3)
    {
      int shots = 0;

      level->fire_rate = number;
      start (15, 0);
      for (int move = 0; move < 5000; move++)
        shots += play ("2 none") == EVENT_ENEMY_FIRE;
      g_assert_cmpfloat_with_epsilon (5000.0 / shots, 15 + 16.0 / number, 3);
    }
}

static void
test_bullets (void)
{
  caves_fill (level, 20, 10, 1, 1, WALL);
  start (15, 40);
  game->bullets[0] = (Bullet){ 64, 20, 44, -1, 0 };
  game->bullets[1] = (Bullet){ 64, 22, 84, -1, 0 };
  game->bullets[2] = (Bullet){ 64, 31, 20, 1, 0 };
  g_assert_cmpint (play ("3 none"), ==, 0);
  g_assert_cmpint (game->bullets[1].ticks_left + game->bullets[2].ticks_left, ==, 0);
  g_assert_cmpint (play ("1 none"), ==, EVENT_DEATH);

  start (15, 40);
  game->bullets[0] = (Bullet){ 64, 5, 10, 0, 1 };
  play ("64 none");
  g_assert_cmpmem (&game->bullets[0], 3, ((uint8_t[]){ 0, 5, 74 }), 3);
}

static void
test_boss (void)
{
  start (15, 40);
  play ("18999 none");
  assert_is (boss.active, false);
  play ("100 none");
  assert_is (boss.active, true);

  const Game hunted = *game;

  g_assert_true (play ("900 none") & EVENT_DEATH);
  *game = hunted;
  game->boss.column = 25;
  game->boss.y = 40;
  play ("1 fire");
  assert_is (score, 20);

  level->boss = KARST_BOSS_EARLY;
  start (15, 40);
  play ("10 none");
  assert_is (boss_timer, 21);
}

static void
test_pilot_and_seam_ladder (void)
{
  caves_fill (level, -6, 5, 12, 1, PAD);
  caves_fill (level, -6, 11, 12, 1, WALL);
  level->ladders[level->n_ladders++] = (KarstLadder){ 255, 5, 11 };
  caves_add_worker (level, 3, 10);
  start (2, 32);
  play ("1 down");
  assert_is (mode, MODE_FOOT);
  play ("16 left; 10 down");
  assert_is (mode, MODE_LADDER);
  assert_is (pilot.x, 2040);
  play ("40 down; 16 right");
  assert_is (rescued, 1);
  play ("16 left; 50 up; 10 right; 1 down; 5 none");
  assert_is (mode, MODE_SHIP);
  assert_is (fuel_fraction, 255);
  assert_is (ship_column, 2);
}

static void
test_steps_and_falls (void)
{
  caves_fill (level, 30, 8, 10, 1, PAD);
  caves_fill (level, 35, 7, 5, 1, WALL);
  caves_fill (level, 39, 4, 1, 3, WALL);
  start (31, 56);
  play ("1 down; 60 right");
  assert_is (pilot.y, 40);
  assert_is (pilot.x, 39 * 8 - 13);
  g_assert_true (play ("90 left") & EVENT_DEATH);
}

static void
test_cover (void)
{
  level->overlay_on = true;
  caves_fill (level, 20, 0, 10, 4, INTERIOR);
  start (15, 0);
  play ("4 right");
  assert_is (under_cover, false);
  play ("18 right");
  assert_is (under_cover, true);
  assert_is (ship_column, 20);
  play ("9 right");
  assert_is (under_cover, true);
  play ("1 right");
  assert_is (hold, HOLD_DISSOLVE);
}

static void
test_court (void)
{
  level->court = (KarstCourt){ true, 250, 2, 12, 10, 3, 8 };
  caves_fill (level, 250, 3, 12, 1, BRICK);
  start (6, 64);
  play ("2 left; 20 none");
  assert_is (mode, MODE_COURT);
  g_assert_true (play ("1 fire; 14 none") & EVENT_BREAK);
  g_assert_true (play ("30 left") & EVENT_BALL_LOST);
  assert_is (score, 0);
  assert_is (ball.racket_tiles, 3);
  play ("1 up; 20 none");
  assert_is (mode, MODE_SHIP);
  play ("1 giveup; 52 none");
  g_assert_cmphex (game->broken[3][0], ==, 0x60);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  trial_add ("/ship/eight-columns-a-unit-of-fuel", test_scroll_and_fuel);
  trial_add ("/ship/climb-speeds-up", test_climb);
  trial_add ("/ship/wall-costs-shield-and-no-fuel", test_walls);
  trial_add ("/ship/rock-under-both-columns-kills", test_rock);
  trial_add ("/ship/station-is-forgiving", test_station);
  trial_add ("/ship/reach-for-workers", test_workers);
  trial_add ("/level/exit-opens-after-the-last-worker", test_exit);
  trial_add ("/level/new-life-and-game-over", test_lives);
  trial_add ("/laser/one-shot-a-press-and-four-at-most", test_laser);
  trial_add ("/enemy/moves-diagonally-and-bounces", test_enemy_moves);
  trial_add ("/enemy/dies-by-laser-and-kills-by-touch", test_enemy_meetings);
  trial_add ("/enemy/fires-at-the-levels-rate", test_enemy_fire);
  trial_add ("/enemy/bullets", test_bullets);
  trial_add ("/enemy/boss", test_boss);
  trial_add ("/pilot/ladder-across-the-seam", test_pilot_and_seam_ladder);
  trial_add ("/pilot/steps-walls-and-falls", test_steps_and_falls);
  trial_add ("/overlay/dissolves-when-wholly-under", test_cover);
  trial_add ("/court/breaks-bricks-for-good", test_court);
  return g_test_run ();
}
