/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Each step of a routine, and each number of an enemy type, as the manual gives it. Enemy 0 has its
 * moves on the odd ticks, so n moves take 2n ticks. */

#include "model/stock-enemies.h"
#include "rules/trial.h"

#define STEP(name, ...)       ((KarstRoutineStep){ .action = KARST_ACTION_##name, __VA_ARGS__ })
#define MOVE(to, cells, pace) STEP (MOVE, KARST_DIRECTION_##to, cells, KARST_SPEED_##pace)
#define STOP                  STEP (WAIT)
#define ROUTINE(...)                                                                               \
  set_routine ((KarstRoutineStep[]){ __VA_ARGS__ },                                                \
               G_N_ELEMENTS (((KarstRoutineStep[]){ __VA_ARGS__ })))

#define assert_at(x, top)                                                                          \
  g_assert_cmpint (game->enemies[0].column * 1000 + game->enemies[0].y, ==, (x) *1000 + (top))

static KarstEnemyType *
add_enemy (int column, int altitude)
{
  KarstEnemyType *type = &project->art.enemy_types[0];

  karst_enemy_type_init (type, "Subject");
  level->enemies[level->n_enemies++] =
      (KarstEnemy){ .column = column, .altitude = altitude, .heading_right = true };
  return type;
}

static void
set_routine (const KarstRoutineStep *steps, size_t count)
{
  memcpy (project->art.enemy_types[0].routine, steps, count * sizeof *steps);
  project->art.enemy_types[0].n_steps = count;
}

static void
pass_moves (int count)
{
  while (count-- > 0)
    play ("2 none");
}

static bool
is_alive (void)
{
  return game->enemies[0].flags & ENEMY_ALIVE;
}

static void
test_directions (void)
{
  static const int ends[KARST_N_DIRECTIONS][2] = { { 43, 64 }, { 37, 64 }, { 43, 64 }, { 40, 40 },
                                                   { 40, 88 }, { 43, 40 }, { 43, 88 } };

  add_enemy (40, 64);
  for (int way = 0; way < KARST_N_DIRECTIONS; way++)
    for (int speed = 0, moves = 12; speed < KARST_N_SPEEDS; speed++, moves /= 2)
      {
        ROUTINE (STEP (MOVE, way, 3, speed), STOP);
        start (40, 0);
        pass_moves (moves - 1);
        assert_is (enemies[0].flags & ENEMY_STEP, 0);
        pass_moves (1);
        assert_at (ends[way][0], ends[way][1]);
        pass_moves (9);
        assert_at (ends[way][0], ends[way][1]);
      }
}

static void
test_walls_end_moves (void)
{
  add_enemy (253, 61)->size = KARST_SIZE_16X16;
  caves_fill (level, 4, 9, 1, 1, WALL);
  caves_fill (level, 3, 2, 1, 1, WALL);
  ROUTINE (MOVE (AHEAD, 0, FAST), MOVE (UP, 0, FAST), MOVE (DOWN, 0, FAST), STOP);
  start (8, 0);
  pass_moves (6);
  assert_at (2, 61);
  pass_moves (5);
  assert_at (2, 24);
  pass_moves (20);
  assert_at (2, 112);
}

static void
test_loop_and_turn (void)
{
  add_enemy (40, 64);
  ROUTINE (MOVE (AHEAD, 2, FAST), STEP (WAIT, .count = 3), STEP (TURN, KARST_TURN_ROUND));
  start (30, 0);
  pass_moves (6);
  assert_at (42, 64);
  pass_moves (1);
  assert_at (41, 64);
  pass_moves (6);
  assert_at (41, 64);

  ROUTINE (STEP (TURN, KARST_TURN_TO_PLAYER), MOVE (AHEAD, 1, FAST));
  start (30, 0);
  pass_moves (6);
  assert_at (37, 64);
}

static void
test_walk (void)
{
  add_enemy (40, 48);
  caves_fill (level, 38, 9, 6, 1, WALL);
  caves_fill (level, 38, 8, 1, 1, WALL);
  ROUTINE (STEP (WALK, .speed = KARST_SPEED_FAST), STEP (TURN));
  start (30, 0);
  pass_moves (4);
  assert_at (40, 64);
  pass_moves (5);
  assert_at (43, 64);
  pass_moves (5);
  assert_at (39, 64);

  ROUTINE (STEP (WALK, .count = 2, .speed = KARST_SPEED_SLOW), STOP);
  start (30, 0);
  pass_moves (30);
  assert_at (42, 64);
}

static void
test_chase_and_flee (void)
{
  add_enemy (40, 64)->harm = 0;
  ROUTINE (STEP (CHASE, .count = 4, .speed = KARST_SPEED_MEDIUM), STOP);
  start (30, 21);
  pass_moves (9);
  assert_at (38, 48);

  ROUTINE (STEP (CHASE, .speed = KARST_SPEED_FAST));
  start (30, 21);
  pass_moves (300);
  assert_at (31, 21);

  caves_fill (level, 35, 0, 1, 16, WALL);
  start (30, 21);
  pass_moves (30);
  assert_at (36, 21);

  ROUTINE (STEP (FLEE, .count = 3, .speed = KARST_SPEED_FAST), STOP);
  start (30, 21);
  pass_moves (9);
  assert_at (43, 88);
}

static void
test_falling_rock (void)
{
  static const int tops[] = { 10, 14, 20, 28, 36, 40 };

  karst_enemy_type_init_stock (add_enemy (40, 8), KARST_STOCK_FALLING_ROCK);
  caves_fill (level, 40, 6, 1, 1, WALL);
  start (35, 100);
  pass_moves (20);
  play ("1 right; 1 none");
  assert_at (40, 8);
  for (size_t i = 0; i < G_N_ELEMENTS (tops); i++)
    {
      pass_moves (1);
      assert_at (40, tops[i]);
    }
  g_assert_true (is_alive ());
  pass_moves (1);
  g_assert_false (is_alive ());
  assert_is (score, 0);
  give_up ();
  g_assert_true (is_alive ());
}

static void
test_roam (void)
{
  add_enemy (40, 64);
  level->fire_rate = KARST_MAX_FIRE_RATE;
  ROUTINE (STEP (ROAM, .way = false, .count = 5), STOP);
  start (30, 0);
  g_assert_false (play ("40 none") & EVENT_ENEMY_FIRE);
  assert_is (enemies[0].y, 59);

  ROUTINE (STEP (ROAM, .way = true));
  start (30, 0);
  g_assert_true (play ("1 none") & EVENT_ENEMY_FIRE);
}

static void
test_aims (void)
{
  static const char *const flights[KARST_N_AIMS] = { "-1,-4 ", "1,0 ", "0,-4 ", "0,4 ",
                                                     "1,0 1,-2 1,2 " };

  add_enemy (40, 64);
  for (int aim = 0; aim < KARST_N_AIMS; aim++)
    {
      g_autoptr (GString) found = g_string_new (NULL);

      ROUTINE (STEP (FIRE, aim), STOP);
      start (30, 28);
      play ("1 none");
      for (const Bullet *it = game->bullets; it->ticks_left; it++)
        g_string_append_printf (found, "%d,%d ", it->dx, it->dy);
      g_assert_cmpstr (found->str, ==, flights[aim]);
    }

  project->art.enemy_types[0].sleeps = false;
  start (100, 28);
  g_assert_false (play ("9 none") & EVENT_ENEMY_FIRE);
}

static void
test_bullets (void)
{
  add_enemy (40, 64);
  ROUTINE (STEP (FIRE, KARST_AIM_PLAYER), STEP (WAIT, .count = 14));
  project->rules.bullet_harm = 40;
  start (30, 46);
  play ("30 none");
  assert_is (shield, 55);
  play ("30 none");
  assert_is (shield, 15);
  g_assert_true (play ("30 none") & EVENT_DEATH);
  assert_is (cause, CAUSE_BULLET);

  level->start = (KarstEnd){ true, 30, 64, true };
  caves_fill (level, 20, 9, 30, 1, WALL);
  start_as_designed ();
  play ("30 none");
  assert_is (shield, 55);
}

static void
test_armour (void)
{
  KarstEnemyType *type = add_enemy (40, 56);

  type->size = KARST_SIZE_16X16;
  type->armour = 3;
  type->score = 70;
  for (int column = 30; column <= 50; column += 20)
    {
      start (column, 64);
      play (column > 40 ? "1 turn" : "1 none");
      g_assert_cmphex (play ("1 fire; 20 none; 1 fire; 20 none"), ==, EVENT_LASER | EVENT_BOUNCE);
      assert_is (enemies[0].wounds, 2);
      g_assert_true (play ("1 fire") & EVENT_KILL);
      assert_is (score, 70);
    }

  type->armour = 0;
  start (30, 64);
  for (int i = 0; i < 300; i++)
    play ("1 fire; 4 none");
  g_assert_true (is_alive ());
}

static void
test_harm (void)
{
  KarstEnemyType *type = add_enemy (29, 49);

  type->harm = 30;
  start (30, 64);
  play ("5 none");
  assert_is (shield, 95);

  type->size = KARST_SIZE_16X16;
  start (30, 64);
  play ("20 none");
  assert_is (shield, 65);
  play ("1 none");
  assert_is (shield, 35);
  play ("40 none");
  assert_is (cause, CAUSE_ENEMY);

  type->harm = 0;
  start (30, 64);
  g_assert_cmphex (play ("50 none"), ==, 0);
}

static void
test_sleep (void)
{
  KarstEnemyType *type = add_enemy (55, 64);

  ROUTINE (MOVE (UP, 1, FAST), STOP);
  start (30, 0);
  pass_moves (5);
  assert_at (55, 64);
  play ("1 right");
  assert_at (55, 56);

  type->sleeps = false;
  start (150, 0);
  pass_moves (1);
  assert_at (55, 56);
}

static void
test_guardian (void)
{
  add_enemy (25, 112)->guardian = true;
  start (15, 112);
  play ("5 none");
  assert_is (exit_open, false);
  play ("3 right; 1 fire");
  assert_is (exit_open, true);
  give_up ();
  g_assert_false (is_alive ());
  play ("60 down");
  assert_is (mode, MODE_WON);
}

static void
test_missing_type (void)
{
  add_enemy (15, 0);
  level->enemies[0].type = KARST_MAX_ENEMY_TYPES - 1;
  start_as_designed ();
  g_assert_cmphex (play ("9 none"), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  trial_add ("/step/move-goes-each-way-at-each-speed", test_directions);
  trial_add ("/step/a-wall-or-an-edge-ends-a-move", test_walls_end_moves);
  trial_add ("/step/wait-and-turn-in-a-loop", test_loop_and_turn);
  trial_add ("/step/walk-keeps-to-its-floor", test_walk);
  trial_add ("/step/chase-and-flee", test_chase_and_flee);
  trial_add ("/step/lurk-fall-and-vanish", test_falling_rock);
  trial_add ("/step/roam-for-a-time-with-or-without-fire", test_roam);
  trial_add ("/step/fire-in-each-aim-and-only-on-the-screen", test_aims);
  trial_add ("/enemy/bullets-cost-what-the-rules-say", test_bullets);
  trial_add ("/enemy/armour-counts-each-shot-once", test_armour);
  trial_add ("/enemy/harm-leaves-time-to-get-away", test_harm);
  trial_add ("/enemy/sleeps-far-from-the-screen", test_sleep);
  trial_add ("/enemy/a-guardian-shuts-the-exit-and-stays-dead", test_guardian);
  trial_add ("/enemy/one-without-a-type-is-left-out", test_missing_type);
  return g_test_run ();
}
