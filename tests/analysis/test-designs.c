/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Verdicts on levels with doors, cans, guardians and no ship, and verdicts after an edit. */

#include "analysis/problems.h"
#include "analysis/proof.h"
#include "support/puzzles.h"
#include "support/scratch.h"

/* Far more than any of these needs, even under a sanitizer. */
#define SECONDS 300

static void
assert_verdict (const KarstProject *project, KarstVerdict verdict, const char *summary)
{
  g_autoptr (KarstProof) proof = karst_proof_new (project, 0, SECONDS, NULL, NULL);

  assert_contains (proof->summary, summary);
  g_assert_cmpint (proof->verdict, ==, verdict);
}

static void
test_known_puzzles (void)
{
  static const char *const summaries[] = {
    [PUZZLE_KEYS] = "lowest fuel",
    [PUZZLE_SWITCHES] = "lowest fuel",
    [PUZZLE_SHOOTER] = "lowest fuel",
    [PUZZLE_OWN_DOOR] = " key is behind the ",
    [PUZZLE_CROSSED] = " door, and the ",
    [PUZZLE_DRY] = "out of fuel range",
    [PUZZLE_THIRSTY] = "one life",
    [PUZZLE_ON_FOOT] = "The route takes 1:",
    [PUZZLE_FAR_SWITCH] = " switch is behind the ",
  };

  G_STATIC_ASSERT (G_N_ELEMENTS (summaries) == N_PUZZLES);
  for (Puzzle kind = 0; kind < N_PUZZLES; kind++)
    {
      g_autoptr (KarstProject) project = puzzle_new (kind, kind);

      assert_verdict (project, puzzle_get_verdict (kind), summaries[kind]);
    }
}

/* One row high, from the start to the right, with the exit at @length columns. */
static KarstProject *
new_corridor (int length)
{
  KarstProject *project = caves_new ();
  KarstLevel *level = &project->levels[0];

  level->boss = KARST_BOSS_NEVER;
  caves_fill (level, 0, 0, KARST_COLUMNS, KARST_ROWS, WALL);
  caves_fill (level, 10, 8, length + SHIP_COLUMNS, 1, AIR);
  level->start = (KarstEnd){ true, 10, 64, false };
  level->exit = (KarstEnd){ true, 10 + length + COLUMN_SLACK, 64, false };
  return project;
}

static void
test_crossed_keys (void)
{
  g_autoptr (KarstProject) project = new_corridor (60);
  KarstLevel *level = &project->levels[0];

  level->start.column = 35;
  caves_add_door (level, (KarstBox){ 50, 8, 1, 1 }, 1);
  caves_add_door (level, (KarstBox){ 25, 8, 1, 1 }, 2);
  caves_add_key (level, 15, 8, 1);
  caves_add_key (level, 60, 8, 2);
  assert_verdict (project, KARST_IMPOSSIBLE,
                  "The exit cannot be reached: the red key is behind the green door, and the green "
                  "key is behind the red door");
  level->pickups[1].column = 42;
  assert_verdict (project, KARST_PROVED, "");
}

static void
test_key_in_the_way (void)
{
  g_autoptr (KarstProject) project = new_corridor (60);

  caves_add_door (&project->levels[0], (KarstBox){ 50, 8, 1, 1 }, 3)->inverted = true;
  caves_add_key (&project->levels[0], 30, 8, 3);
  assert_verdict (project, KARST_IMPOSSIBLE, "the cyan bridge bars the way");
}

/* It must be touched, left and touched again. */
static void
test_switch_in_the_way (void)
{
  g_autoptr (KarstProject) project = new_corridor (60);

  caves_add_door (&project->levels[0], (KarstBox){ 50, 8, 1, 1 }, 3)->inverted = true;
  caves_add_switch (&project->levels[0], 30, 8, 3);
  assert_verdict (project, KARST_PROVED, "");
}

/* A tank of 5 and a can of 3 fly 64 columns. */
static void
test_can_is_no_station (void)
{
  g_autoptr (KarstProject) enough = new_corridor (64);
  g_autoptr (KarstProject) too_far = new_corridor (65);

  enough->levels[0].tank = too_far->levels[0].tank = 5;
  caves_add_can (&enough->levels[0], 45, 8, 3);
  caves_add_can (&too_far->levels[0], 45, 8, 3);
  assert_verdict (enough, KARST_PROVED, "lowest fuel is 0");
  assert_verdict (too_far, KARST_IMPOSSIBLE, "The exit is out of fuel range");
}

static void
test_checkpoint_as_station (void)
{
  g_autoptr (KarstProject) project = new_corridor (70);
  KarstLevel *level = &project->levels[0];

  level->tank = 5;
  assert_verdict (project, KARST_IMPOSSIBLE, "out of fuel range");
  level->checkpoints[level->n_checkpoints++] = (KarstBerth){ 45, 64 };
  assert_verdict (project, KARST_NEEDS_A_LIFE, "will not last to the exit");
}

/* The worker stands on the key that shuts the way out. */
static void
test_worker_at_a_price (void)
{
  g_autoptr (KarstProject) project = new_corridor (60);
  KarstLevel *level = &project->levels[0];

  level->start.column = 35;
  caves_add_door (level, (KarstBox){ 50, 8, 1, 1 }, 1)->inverted = true;
  caves_add_key (level, 20, 8, 1);
  caves_add_worker (level, 10, 8);
  assert_verdict (project, KARST_IMPOSSIBLE, "Worker 1 cannot be rescued without giving up");
}

/* A fast dive comes within reach of the key when it is already in the door that the key shuts. */
static void
test_diving_through_door (void)
{
  g_autoptr (KarstProject) project = caves_new ();
  KarstLevel *level = &project->levels[0];
  KarstNative native;

  project->rules.climbing_speed = 6;
  caves_fill (level, 13, 0, 6, KARST_ROWS, WALL);
  caves_fill (level, 15, 0, 2, KARST_ROWS, AIR);
  caves_add_door (level, (KarstBox){ 15, 5, 2, 2 }, 1)->inverted = true;
  caves_add_key (level, 15, 6, 1);
  karst_native_start (&native, project, 0, 0, AT_START);
  caves_play (&native, "40 down");
  g_assert_cmpint (native.game.mode, ==, MODE_WON);

  g_autoptr (KarstSurvey) survey = karst_survey_level (project, 0);

  g_assert_cmpint (survey->n_obstacles, ==, 0);
}

/* The key is in reach of the start, and shuts the shaft beside it. */
static void
test_first_move (void)
{
  g_autoptr (KarstProject) project = caves_new ();
  KarstLevel *level = &project->levels[0];
  KarstNative native;

  caves_fill (level, 10, 0, 10, KARST_ROWS, WALL);
  caves_fill (level, 14, 0, 2, KARST_ROWS, AIR);
  caves_fill (level, 16, 0, 1, 1, AIR);
  caves_add_door (level, (KarstBox){ 14, 1, 1, 1 }, 1)->inverted = true;
  caves_add_key (level, 16, 0, 1);
  karst_native_start (&native, project, 0, 0, AT_START);
  caves_play (&native, "1 left+down; 60 down");
  g_assert_cmpint (native.game.mode, ==, MODE_WON);

  g_autoptr (KarstSurvey) survey = karst_survey_level (project, 0);

  g_assert_cmpint (survey->n_obstacles, ==, 0);
}

static void
assert_renewed (const KarstProject *project, const KarstProof *earlier, KarstVerdict verdict,
                KarstOrigin origin)
{
  g_autoptr (KarstProof) proof = karst_proof_renew (project, 0, earlier, SECONDS, NULL);

  g_assert_cmpint (proof->verdict, ==, verdict);
  g_assert_cmpint (proof->origin, ==, origin);
  if (origin != KARST_ROUTE_FRESH)
    g_assert_cmpmem (proof->route->keys->data, 20, earlier->route->keys->data, 20);
}

static void
test_renewal (void)
{
  g_autoptr (KarstProject) project = new_corridor (140);
  KarstLevel *level = &project->levels[0];
  g_autoptr (KarstProof) first = karst_proof_new (project, 0, SECONDS, NULL, NULL);

  caves_fill (level, 120, 7, 9, 1, AIR);
  assert_renewed (project, first, KARST_PROVED, KARST_ROUTE_KEPT);
  caves_fill (level, 124, 8, 1, 1, WALL);
  assert_renewed (project, first, KARST_PROVED, KARST_ROUTE_MENDED);
  caves_fill (level, 124, 7, 1, 1, WALL);
  assert_renewed (project, first, KARST_IMPOSSIBLE, KARST_ROUTE_FRESH);
  caves_fill (level, 124, 7, 1, 2, AIR);
  caves_add_worker (level, 124, 7);
  assert_renewed (project, first, KARST_PROVED, KARST_ROUTE_FRESH);
}

static void
test_cancelled_survey (void)
{
  g_autoptr (KarstProject) project = new_corridor (20);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  caves_add_worker (&project->levels[0], 100, 3);
  assert_verdict (project, KARST_IMPOSSIBLE, "");
  g_cancellable_cancel (cancellable);

  g_autoptr (KarstProof) proof = karst_proof_new (project, 0, SECONDS, NULL, cancellable);

  g_assert_cmpint (proof->verdict, ==, KARST_UNDECIDED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/puzzles/one-of-each-kind", test_known_puzzles);
  g_test_add_func ("/puzzles/crossed-keys-are-named", test_crossed_keys);
  g_test_add_func ("/puzzles/a-key-in-a-corridor-must-be-taken", test_key_in_the_way);
  g_test_add_func ("/puzzles/a-switch-in-a-corridor-can-be-undone", test_switch_in_the_way);
  g_test_add_func ("/puzzles/a-can-gives-only-its-amount", test_can_is_no_station);
  g_test_add_func ("/puzzles/a-checkpoint-refuels-for-a-life", test_checkpoint_as_station);
  g_test_add_func ("/puzzles/a-rescue-may-shut-the-exit", test_worker_at_a_price);
  g_test_add_func ("/puzzles/a-dive-can-hold-a-door", test_diving_through_door);
  g_test_add_func ("/puzzles/a-new-ship-moves-before-it-meets-a-key", test_first_move);
  g_test_add_func ("/renewal/keeps-mends-or-searches-afresh", test_renewal);
  g_test_add_func ("/survey/can-be-cancelled", test_cancelled_survey);
  return g_test_run ();
}
