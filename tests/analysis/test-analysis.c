/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/known-caves.h"
#include "analysis/problems.h"
#include "analysis/replay.h"
#include "formats/project/example.h"
#include "support/scratch.h"

/* Far more than any of these needs, even under a sanitizer. */
#define SECONDS 300

static void
assert_verdict (const KarstProject *project, int index, KarstVerdict verdict, const char *summary)
{
  g_autoptr (KarstProof) proof = karst_proof_new (project, index, SECONDS, NULL, NULL);

  assert_contains (proof->summary, summary);
  g_assert_cmpint (proof->verdict, ==, verdict);
}

static void
test_example (void)
{
  g_autoptr (KarstProject) project = karst_example_new ();

  for (int index = 0; index < project->n_levels; index++)
    {
      project->levels[index].n_replays = 0;
      assert_verdict (project, index, KARST_PROVED, "lowest fuel");
    }
  project->levels[1].station.present = false;
  assert_verdict (project, 1, KARST_IMPOSSIBLE, "out of fuel range");
  project->levels[2].n_ladders = 0;
  assert_verdict (project, 2, KARST_IMPOSSIBLE, "Worker 2 is sealed off");
  project->levels[4].court.present = false;
  assert_verdict (project, 4, KARST_IMPOSSIBLE, "sealed off");
}

static void
test_known_caves (void)
{
  for (int seed = 0; seed < 12; seed++)
    {
      KarstVerdict known;
      g_autoptr (KarstProject) project = known_cave_new (seed, &known);

      assert_verdict (project, 0, known, "");
    }
}

/* The worker is 20 columns off and the exit 19 back: 39 columns, or five units less one column. */
static void
test_tight_fuel (void)
{
  g_autoptr (KarstProject) project = caves_new ();

  caves_add_worker (&project->levels[0], 37, 5);
  project->levels[0].tank = 5;
  assert_verdict (project, 0, KARST_PROVED, "lowest fuel is");
  project->levels[0].workers[0].column = 38;
  assert_verdict (project, 0, KARST_NEEDS_A_LIFE, "will not last to worker 1");
}

/* An enemy that cannot move sits on the start, so only play would show that there is no way. */
static void
test_undecided (void)
{
  g_autoptr (KarstProject) project = caves_new ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  project->levels[0].enemies[project->levels[0].n_enemies++] = (KarstEnemy){ 15, 0, true, true, 0 };
  caves_fill (&project->levels[0], 17, 0, 1, 3, WALL);
  caves_fill (&project->levels[0], 14, 0, 1, 3, WALL);

  g_autoptr (KarstProof) late = karst_proof_new (project, 0, 0.2, NULL, NULL);

  g_assert_cmpint (late->verdict, ==, KARST_UNDECIDED);
  g_cancellable_cancel (cancellable);

  g_autoptr (KarstProof) cancelled = karst_proof_new (project, 0, SECONDS, NULL, cancellable);

  g_assert_cmpint (cancelled->verdict, ==, KARST_UNDECIDED);
}

/* Wherever random play gets to, the survey has said that it can, and with no less fuel. */
static void
test_survey_is_sound (void)
{
  g_autoptr (KarstProject) project = caves_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  KarstNative native;
  const Game *game = &native.game;

  for (int i = 0; i < 40; i++)
    {
      caves_randomise (project, random);

      g_autoptr (KarstSurvey) survey = karst_survey_level (project, 0);
      uint8_t keys = 0;

      for (int tick = 0; tick < 20000; tick++)
        {
          if (tick == 0 || game->mode >= MODE_DYING || game->level != 0)
            karst_native_start (&native, project, 0, 0, 0);
          g_assert_cmpint (survey->range[game->altitude / 8][game->ship_column], >=,
                           MAX (game->fuel - 1, 0) * 8);

          for (int k = 0; k < survey->n_obstacles; k++)
            if (karst_obstacle_is_final (&survey->obstacles[k]))
              g_assert_false (game->workers_saved >> survey->obstacles[k].goal & 1);
          keys = g_rand_int_range (random, 0, 5) == 0 ? g_rand_int_range (random, 0, KEY_THRUST)
                                                      : keys;
          karst_native_tick (&native, keys);
        }
    }
}

static char *
list_problems (const KarstProject *project)
{
  g_autoptr (KarstTarget) target = karst_target_new (&project->target, NULL, NULL);
  g_autoptr (KarstSurvey) survey = karst_survey_level (project, 0);
  g_autoptr (GArray) problems = karst_problems_find (project, 0, target, survey);
  GString *text = g_string_new (NULL);

  for (const KarstProblem *it = (KarstProblem *) problems->data;
       problems->len > 0 && it < (KarstProblem *) problems->data + problems->len; it++)
    g_string_append_printf (text, "%s@%d,%d %s\n", it->id, it->cell.column, it->cell.row,
                            it->message);
  return g_string_free (text, FALSE);
}

static void
test_problems (void)
{
  static const char *const wanted[] = {
    "start-blocked@15,0",         "exit-blocked@15,14",        "worker-in-rock@13,15",
    "station-in-rock@15,15",      "ladder-without-floor@40,4", "piece-without-art@60,2",
    "court-without-way-out@80,5",
  };
  g_autoptr (KarstProject) project = caves_new ();
  KarstLevel *level = &project->levels[0];
  g_autofree char *none = list_problems (project);

  g_assert_cmpstr (none, ==, "");
  caves_fill (level, 15, 0, 1, 1, WALL);
  caves_fill (level, 12, 13, 8, 3, ROCK);
  caves_add_worker (level, 13, 15);
  level->station = (KarstStation){ true, 15, 120 };
  level->ladders[level->n_ladders++] = (KarstLadder){ 40, 4, 9 };
  level->overlay_on = true;
  level->overlay[1][30] = KARST_OVERLAY_PIECE | 5;
  project->art.tile_sets[0].pieces[5] = (KarstBitmap){ 0 };
  level->court = (KarstCourt){ true, 76, 0, 12, 10, 80, 5 };

  g_autofree char *all = list_problems (project);

  for (size_t i = 0; i < G_N_ELEMENTS (wanted); i++)
    assert_contains (all, wanted[i]);
}

static void
test_replay (void)
{
  g_autoptr (KarstProject) project = caves_new ();
  g_autoptr (KarstScript) script = karst_script_parse ("10 right\n45 down\n10 left\n", NULL);

  karst_replay_record (project, 0, "Dive", script);

  g_autofree char *before = list_problems (project);

  caves_fill (&project->levels[0], 20, 14, 1, 2, WALL);

  g_autofree char *after = list_problems (project);

  g_assert_cmpstr (before, ==, "");
  g_assert_cmpstr (after, ==,
                   "replay-fails@21,15 Replay “Dive” fails at tick 60: the ship hits a wall\n");
}

static void
test_fuel_faults (void)
{
  g_autoptr (KarstProject) project = caves_new ();
  KarstLevel *level = &project->levels[0];

  level->tank = 10;
  caves_add_worker (level, 85, 5);

  g_autofree char *one_way = list_problems (project);

  assert_contains (one_way, "will not last to worker 1");
  level->workers[0].column = 45;
  caves_add_worker (level, 46, 5);
  caves_add_worker (level, 241, 5);
  caves_add_worker (level, 242, 5);
  assert_verdict (project, 0, KARST_NEEDS_A_LIFE, "One life will not do");
}

static void
test_sealed_beyond_court (void)
{
  g_autoptr (KarstProject) project = caves_new ();
  KarstLevel *level = &project->levels[0];

  level->court = (KarstCourt){ true, 60, 2, 16, 10, 67, 10 };
  caves_fill (level, 65, 4, 1, 1, BRICK);
  caves_fill (level, 56, 13, 6, 1, PAD);
  caves_fill (level, 199, 3, 5, 6, WALL);
  caves_fill (level, 201, 6, 1, 1, AIR);
  caves_add_worker (level, 201, 6);

  g_autoptr (KarstSurvey) survey = karst_survey_level (project, 0);

  g_assert_cmpint (survey->atlas->n_charts, ==, 2);
  assert_verdict (project, 0, KARST_IMPOSSIBLE, "Worker 1 is sealed off");
}

static void
test_new_hit (void)
{
  g_autoptr (KarstProject) project = caves_new ();
  g_autoptr (KarstScript) script =
      karst_script_parse ("10 right\n16 left\n4 right\n60 down\n", NULL);

  caves_fill (&project->levels[0], 11, 0, 1, 2, WALL);

  karst_replay_record (project, 0, "Dive", script);

  const KarstReplay *replay = &project->levels[0].replays[0];
  const char *cause;
  KarstCell cell;

  g_assert_true (replay->outcome.finished);
  g_assert_cmpmem (replay->outcome.hits, replay->outcome.n_hits * sizeof (uint32_t),
                   ((uint32_t[]){ 24, 25, 26 }), 3 * sizeof (uint32_t));
  caves_fill (&project->levels[0], 26, 0, 1, 2, WALL);
  caves_fill (&project->levels[0], 13, 14, 6, 2, WALL);
  g_assert_cmpint (karst_replay_check (project, 0, replay, &cell, &cause), ==, 10);
  g_assert_cmpint (cell.column, ==, 24);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/proof/example-needs-its-refill-ladder-and-court", test_example);
  g_test_add_func ("/proof/known-caves", test_known_caves);
  g_test_add_func ("/proof/exact-about-fuel", test_tight_fuel);
  g_test_add_func ("/proof/time-limit-and-cancel-are-undecided", test_undecided);
  g_test_add_func ("/survey/rules-out-nothing-that-happens", test_survey_is_sound);
  g_test_add_func ("/problems/each-has-its-cell", test_problems);
  g_test_add_func ("/problems/replay-names-its-first-bad-tick", test_replay);
  g_test_add_func ("/analysis/fuel-faults-name-a-worker", test_fuel_faults);
  g_test_add_func ("/analysis/a-court-excuses-no-sealed-worker", test_sealed_beyond_court);
  g_test_add_func ("/analysis/a-replay-fails-at-its-first-new-hit", test_new_hit);
  return g_test_run ();
}
