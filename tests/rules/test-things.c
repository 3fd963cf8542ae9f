/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Each thing that a level can hold, and each of the game's rules, as the manual gives it. */

#include "rules/ask.h"
#include "rules/trial.h"

#define RED   1
#define GREEN 2

static void
add_pickup (int column, int row, KarstEffect effect, int number)
{
  level->pickups[level->n_pickups++] = (KarstPickup){ column, row, effect, number, number };
}

static void
add_switch (int column, int row, int channel)
{
  level->switches[level->n_switches++] = (KarstSwitch){ column, row, channel };
}

/* Of wall, from the top of the level to its foot. */
static KarstDoor *
add_door (int column, int channel)
{
  caves_fill (level, column, 0, 2, KARST_ROWS, WALL);
  level->doors[level->n_doors] = (KarstDoor){ column, 0, 2, KARST_ROWS, .channel = channel };
  return &level->doors[level->n_doors++];
}

static void
go_on_foot (void)
{
  level->start = (KarstEnd){ true, 40, 72, true };
  caves_fill (level, 30, 10, 40, 1, WALL);
}

static void
test_key (void)
{
  add_pickup (10, 2, KARST_EFFECT_KEY, GREEN);
  add_door (20, GREEN);
  add_door (30, RED);
  start_as_designed ();
  play ("9 right");
  assert_is (ship_column, 18);
  g_assert_cmphex (play ("7 left"), ==, EVENT_THING | EVENT_HATCH);
  assert_is (keys_held, 0x2);
  give_up ();
  play ("30 right");
  assert_is (ship_column, 28);
}

static void
test_supplies (void)
{
  level->tank = 20;
  add_pickup (97, 0, KARST_EFFECT_FUEL, 4);
  add_pickup (98, 0, KARST_EFFECT_FUEL, 90);
  add_pickup (99, 0, KARST_EFFECT_SHIELD, 7);
  add_pickup (100, 0, KARST_EFFECT_SHIELD, 95);
  add_pickup (101, 0, KARST_EFFECT_POINTS, 0);
  for (int i = 0; i < 6; i++)
    add_pickup (102 + i, 0, KARST_EFFECT_LIFE, 0);
  project->rules.pickup_score = 333;
  start_as_designed ();
  game->shield = 10;
  play ("80 right");
  assert_is (fuel, 14);
  play ("1 right");
  assert_is (fuel, 20);
  play ("1 right");
  assert_is (shield, 17);
  play ("1 right");
  assert_is (shield, 95);
  play ("2 right");
  assert_is (score, 333);
  assert_is (lives, 6);
  play ("9 right");
  assert_is (lives, 9);
  give_up ();
  g_assert_false (play ("99 right") & EVENT_THING);
}

static void
test_pickup_behind_a_wall (void)
{
  add_pickup (15, 2, KARST_EFFECT_POINTS, 0);
  caves_fill (level, 10, 1, 10, 1, WALL);
  start_as_designed ();
  g_assert_cmphex (play ("3 none"), ==, 0);
}

static void
test_switch (void)
{
  add_switch (18, 0, RED);
  add_switch (15, 0, GREEN);
  start_as_designed ();
  play ("1 none; 1 right");
  assert_is (channels, 0);
  play ("1 right; 20 none; 2 right");
  assert_is (channels, 0x1);
  assert_is (keys_held, 0);
  play ("1 left");
  assert_is (channels, 0);
  play ("3 left");
  give_up ();
  play ("3 none");
  assert_is (channels, 0x2);
}

static void
test_door_waits (void)
{
  add_door (20, RED)->inverted = true;
  add_switch (21, 0, RED);
  start_as_designed ();
  assert_is (n_open, 1);
  play ("6 right; 30 none");
  assert_is (channels, 0x1);
  assert_is (n_open, 1);
  g_assert_true (play ("1 right") & EVENT_HATCH);
  play ("3 left");
  assert_is (ship_column, 22);
}

static void
test_wall_to_shoot (void)
{
  add_door (25, 0)->shots = 3;
  start (8, 0);
  g_assert_cmphex (play ("1 fire; 1 none"), ==, EVENT_LASER);
  play ("1 right; 1 fire; 1 none; 1 fire");
  give_up ();
  assert_is (n_open, 0);
  play ("1 fire; 20 right");
  assert_is (ship_column, 35);
}

static void
test_bridge (void)
{
  go_on_foot ();
  level->doors[level->n_doors++] = (KarstDoor){ 46, 10, 6, 1, RED, .inverted = true };
  start_as_designed ();
  play ("70 right");
  assert_is (cause, CAUSE_FALL);

  add_switch (43, 9, RED);
  start_as_designed ();
  play ("70 right");
  assert_is (pilot.x, 320 + 105);
  assert_is (pilot.y, 64);
}

static void
test_hazard (void)
{
  caves_fill (level, 20, 1, 1, 1, SPIKES);
  start_as_designed ();
  g_assert_cmphex (play ("9 right; 1 down; 3 left"), ==, 0);
  play ("1 left");
  assert_is (cause, CAUSE_HAZARD);

  go_on_foot ();
  caves_fill (level, 44, 9, 1, 1, SPIKES);
  start_as_designed ();
  g_assert_true (play ("20 right") & EVENT_DEATH);
  start_as_designed ();
  g_assert_false (play ("10 right; 1 right+fire; 30 right") & EVENT_DEATH);
}

static void
test_stations (void)
{
  for (int i = 0; i < KARST_MAX_STATIONS; i++)
    level->stations[level->n_stations++] = (KarstBerth){ 36 + 20 * i, 4 };
  start_as_designed ();
  for (int i = 0; i < KARST_MAX_STATIONS; i++)
    {
      g_assert_false (play ("19 right") & EVENT_REFILL);
      g_assert_true (play ("1 right; 24 none") & EVENT_REFILL);
    }
}

static void
test_checkpoints (void)
{
  level->checkpoints[level->n_checkpoints++] = (KarstBerth){ 30, 4 };
  level->checkpoints[level->n_checkpoints++] = (KarstBerth){ 20, 6 };
  start_as_designed ();
  play ("3 right");
  assert_is (checkpoint, 0);
  play ("30 right");
  give_up ();
  assert_is (ship_column, 30);
  play ("20 left");
  give_up ();
  assert_is (ship_column, 20);
  assert_is (altitude, 6);
  assert_is (scroll, 5);
}

static void
test_pilot_and_checkpoints (void)
{
  go_on_foot ();
  level->checkpoints[level->n_checkpoints++] = (KarstBerth){ 45, 68 };
  start_as_designed ();
  play ("50 right");
  give_up ();
  assert_is (mode, MODE_FOOT);
  assert_is (pilot.x, 360);
  assert_is (pilot.y, 64);

  level->start.on_foot = false;
  level->exit = (KarstEnd){ true, 48, 64, false };
  caves_fill (level, 40, 10, 2, 1, PAD);
  start_as_designed ();
  play ("1 down; 50 right");
  assert_is (mode, MODE_FOOT);
  assert_is (checkpoint, 0);
}

static void
test_sign (void)
{
  level->signs[level->n_signs++] = (KarstSign){ 30, 9, "Low" };
  level->signs[level->n_signs++] = (KarstSign){ 30, 4, "High" };
  start_as_designed ();
  play ("9 right");
  assert_is (sign, 0);
  play ("1 right");
  assert_is (sign, 2);
  play ("9 right");
  assert_is (sign, 2);
  play ("1 right");
  assert_is (sign, 0);
}

static void
test_ends (void)
{
  level->start = (KarstEnd){ true, 3, 50, false };
  level->exit = (KarstEnd){ true, 250, 43, false };
  start_as_designed ();
  assert_is (scroll, 244);
  play ("12 left; 1 up; 1 none; 1 up; 1 right");
  assert_is (mode, MODE_SHIP);
  play ("1 right");
  assert_is (mode, MODE_WON);
}

static void
test_on_foot (void)
{
  go_on_foot ();
  level->start.altitude = 0;
  level->exit = (KarstEnd){ true, 50, 64, false };
  caves_add_worker (level, 55, 9);
  start_as_designed ();
  play ("30 none; 1 down; 90 right");
  assert_is (mode, MODE_FOOT);
  assert_is (rescued, 1);
  play ("40 left");
  assert_is (mode, MODE_WON);
}

static void
test_flying (void)
{
  for (int speed = 1; speed <= KARST_TOP_FLYING_SPEED; speed++)
    {
      project->rules.flying_speed = speed;
      project->rules.run_up = 0;
      start (100, 0);
      play ("40 right");
      assert_is (ship_column, 100 + 10 * speed);

      project->rules.run_up = 3;
      start (100, 0);
      play ("4 right; 1 none; 4 right; 4 left");
      assert_is (ship_column, 101);
      play ("43 right");
      assert_is (ship_column, 101 + 10 * speed);
    }
}

static void
test_climbing (void)
{
  project->rules.climbing_speed = 6;
  start (100, 0);
  play ("5 down");
  assert_is (altitude, 3 + 2 * 6);
}

static void
test_thirst (void)
{
  level->tank = 5;
  for (int columns = 2; columns <= 16; columns++)
    {
      project->rules.columns_per_fuel = columns;
      start (100, 0);
      g_assert_cmpint (ask_full_range (&native.cave), ==, 5 * columns);
      play ("3 right");
      g_assert_cmpint (ask_range (game), ==, 5 * columns - 3);
      play ("99 right");
      assert_is (ship_column, 100 + 5 * columns);
    }
}

static void
test_lives_and_scores (void)
{
  project->rules.lives = 2;
  project->rules.worker_score = 7;
  project->rules.level_score = 9000;
  caves_add_worker (level, 15, 5);
  start_as_designed ();
  assert_is (lives, 2);
  play ("60 down");
  assert_is (score, 9007);
}

static void
test_next_level (void)
{
  add_pickup (15, 5, KARST_EFFECT_KEY, RED);
  level->checkpoints[level->n_checkpoints++] = (KarstBerth){ 15, 60 };
  add_door (30, RED);
  karst_project_insert_level (project, 1, level, NULL);
  project->levels[1].start.column = 90;
  start_as_designed ();
  play ("41 down");
  assert_is (level, 1);
  assert_is (ship_column, 90);
  g_assert_cmpint (
      game->channels | game->keys_held | game->taken[0] | game->n_open | game->checkpoint, ==, 0);
}

static void
test_questions (void)
{
  add_pickup (41, 7, KARST_EFFECT_LIFE, 0);
  add_pickup (41, 6, KARST_EFFECT_KEY, RED);
  add_switch (41, 5, RED);
  level->checkpoints[level->n_checkpoints++] = (KarstBerth){ 39, 36 };
  add_door (42, RED);
  add_door (30, 0)->shots = 9;
  caves_fill (level, 40, 2, 1, 1, SPIKES);
  start_as_designed ();

  const Surroundings found = ask_ship (&native.cave, game, 40, 40);

  g_assert_cmphex (found.finds.pickups, ==, 0x3);
  g_assert_cmphex (found.finds.switches, ==, 0x1);
  g_assert_cmpint (found.finds.checkpoint, ==, 1);
  g_assert_false (found.moves & KEY_RIGHT);
  g_assert_false (ask_ship (&native.cave, game, 38, 16).moves & KEY_RIGHT);
  g_assert_cmphex (ask_shots (&native.cave, game, 40, 40), ==, 0x2);
  g_assert_cmphex (ask_shots (&native.cave, game, 50, 40), ==, 0);

  ask_set_doors (&native.cave, game, 0x1, 0);
  g_assert_true (ask_ship (&native.cave, game, 40, 40).moves & KEY_RIGHT);
  g_assert_true (ask_is_solid (&native.cave, game, 30, 0));
  ask_set_doors (&native.cave, game, 0, 0x2);
  g_assert_true (ask_is_solid (&native.cave, game, 42, 0));
  g_assert_false (ask_is_solid (&native.cave, game, 30, 0));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  trial_add ("/pickup/a-key-opens-its-own-doors-for-good", test_key);
  trial_add ("/pickup/supplies-are-taken-once-and-never-overfill", test_supplies);
  trial_add ("/pickup/none-is-taken-through-a-wall", test_pickup_behind_a_wall);
  trial_add ("/switch/flips-once-for-each-touch", test_switch);
  trial_add ("/door/never-shuts-on-the-player", test_door_waits);
  trial_add ("/door/shots-in-range-add-up-across-lives", test_wall_to_shoot);
  trial_add ("/door/an-inverted-one-is-a-bridge", test_bridge);
  trial_add ("/hazard/kills-ship-and-pilot-and-can-be-jumped", test_hazard);
  trial_add ("/station/each-of-four-refills", test_stations);
  trial_add ("/checkpoint/the-last-one-touched-starts-a-life", test_checkpoints);
  trial_add ("/checkpoint/the-pilot-counts-only-where-there-is-no-ship",
             test_pilot_and_checkpoints);
  trial_add ("/sign/is-read-from-near", test_sign);
  trial_add ("/ends/start-and-exit-move", test_ends);
  trial_add ("/ends/a-level-is-played-on-foot", test_on_foot);
  trial_add ("/ends/the-next-level-starts-afresh", test_next_level);
  trial_add ("/rules/flying-speed-and-run-up", test_flying);
  trial_add ("/rules/climbing-speed", test_climbing);
  trial_add ("/rules/each-thirst-gives-its-range", test_thirst);
  trial_add ("/rules/lives-and-scores", test_lives_and_scores);
  trial_add ("/ask/finds-things-and-sets-doors", test_questions);
  return g_test_run ();
}
