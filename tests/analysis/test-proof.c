/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/known-caves.h"
#include "analysis/problems.h"
#include "formats/project/file.h"
#include "support/fixture.h"
#include "support/scratch.h"

/* Far more than any of these needs, even under a sanitizer. */
#define SECONDS 300

static GArray *
find_problems (const KarstProject *project, int index)
{
  g_autoptr (KarstTarget) target = karst_target_new (&project->target, NULL, NULL);
  g_autoptr (KarstSurvey) survey = karst_survey_level (project, index);

  return karst_problems_find (project, index, target, survey);
}

/* A level that can be won must have no error, either. */
static void
assert_verdict (const KarstProject *project, int index, KarstVerdict verdict, const char *summary)
{
  g_autoptr (KarstProof) proof = karst_proof_new (project, index, SECONDS, NULL, NULL);
  g_autoptr (GArray) problems = find_problems (project, index);

  assert_contains (proof->summary, summary);
  g_assert_cmpint (proof->verdict, ==, verdict);
  g_assert_cmpint (karst_problems_have_error (problems), ==, verdict == KARST_IMPOSSIBLE);
}

static void
assert_won (const KarstProject *project, const char *steps, int lives)
{
  KarstNative native;

  karst_native_start (&native, project, 0, 0, AT_START);
  caves_play (&native, steps);
  g_assert_cmpint (native.game.mode, ==, MODE_WON);
  g_assert_cmpint (native.game.lives, ==, lives);
}

static void
test_example (void)
{
  g_autoptr (KarstProject) project = fixture_game_new ();

  for (int index = 0; index < project->n_levels; index++)
    {
      project->levels[index].n_replays = 0;
      assert_verdict (project, index, KARST_PROVED, "lowest fuel");
    }
  project->levels[1].n_stations = 0;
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

  project->levels[0].enemies[project->levels[0].n_enemies++] =
      (KarstEnemy){ 15, 0, true, true, 0, 0 };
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

      /* With these, the survey would claim nothing. */
      project->levels[0].n_doors = project->levels[0].n_pickups = project->levels[0].n_checkpoints =
          0;
      project->levels[0].start.on_foot = false;

      g_autoptr (KarstSurvey) survey = karst_survey_level (project, 0);
      uint8_t keys = 0;

      for (int tick = 0; tick < 20000; tick++)
        {
          if (tick == 0 || game->mode >= MODE_DYING || game->level != 0)
            karst_native_start (&native, project, 0, 0, AT_START);
          if (game->mode == MODE_SHIP && !survey->doubts.is_total)
            g_assert_cmpint (survey->range[game->altitude / 8][game->ship_column], >=,
                             MAX (game->fuel - 1, 0) * project->rules.columns_per_fuel);

          for (int k = 0; k < survey->n_obstacles; k++)
            if (karst_obstacle_is_final (&survey->obstacles[k])
                && survey->obstacles[k].goal < MAX_WORKERS)
              g_assert_false (game->workers_saved >> survey->obstacles[k].goal & 1);
          keys = g_rand_int_range (random, 0, 5) == 0 ? g_rand_int_range (random, 0, KEY_THRUST)
                                                      : keys;
          karst_native_tick (&native, keys);
        }
    }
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

  g_assert_cmpint (survey->atlas->wiring.n_phases, ==, 2);
  assert_verdict (project, 0, KARST_IMPOSSIBLE, "Worker 1 is sealed off");
}

/* Each pair is within range alone, on its own side of the start. */
static void
test_too_many_for_one_tank (void)
{
  g_autoptr (KarstProject) project = caves_new ();
  KarstLevel *level = &project->levels[0];

  level->tank = 10;
  caves_add_worker (level, 45, 5);
  caves_add_worker (level, 46, 5);
  caves_add_worker (level, 241, 5);
  caves_add_worker (level, 242, 5);
  assert_verdict (project, 0, KARST_NEEDS_A_LIFE, "One life will not do for worker 2");
}

/* The way to the station, where a careful plan refills, leads through the exit. */
static void
test_won_before_plan_ends (void)
{
  g_autoptr (KarstProject) project = caves_new ();
  KarstLevel *level = &project->levels[0];

  level->tank = 12;
  level->stations[level->n_stations++] = (KarstBerth){ 10, 112 };
  caves_fill (level, 24, 15, 227, 1, ROCK);
  caves_add_worker (level, 60, 14);
  assert_verdict (project, 0, KARST_PROVED, "");
}

static KarstProject *
new_one_way_flight (void)
{
  KarstProject *project = caves_new ();

  project->levels[0].tank = 15;
  caves_add_worker (&project->levels[0], 115, 2);
  return project;
}

static void
test_one_way_flight (void)
{
  g_autoptr (KarstProject) project = new_one_way_flight ();

  assert_won (project, "100 right; 1 giveup; 60 none; 60 down", 4);
  assert_verdict (project, 0, KARST_NEEDS_A_LIFE, "will not last to worker 1 and on to the exit");
}

/* The pilot can get down to the worker, and not up again. */
static void
test_pit (void)
{
  g_autoptr (KarstProject) project = caves_new ();
  KarstLevel *level = &project->levels[0];

  caves_fill (level, 30, 3, 41, 13, WALL);
  caves_fill (level, 32, 3, 4, 1, PAD);
  caves_fill (level, 44, 4, 17, 6, AIR);
  caves_fill (level, 46, 10, 15, 2, AIR);
  caves_fill (level, 46, 12, 3, 4, AIR);
  level->ladders[level->n_ladders++] = (KarstLadder){ 44, 3, 10 };
  caves_add_worker (level, 54, 11);
  assert_verdict (project, 0, KARST_NEEDS_A_LIFE, "no way back from worker 1");
}

static void
test_exit_status (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (KarstProject) project = new_one_way_flight ();

  g_assert_true (karst_project_save (project, scratch_path (scratch, "a.karst"), NULL));
  scratch_shell (scratch, 0, "karst-cli check a.karst");
  assert_contains (scratch->out, "column 115, row 2: warning: The fuel will not last");
  scratch_shell (scratch, 1, "karst-cli check a.karst --prove out --json | jq .levels[].verdict");
  g_assert_cmpstr (scratch->out, ==, "\"needs-a-life\"\n");
}

static void
test_ladder_on_breakable (void)
{
  g_autoptr (KarstProject) project = caves_new ();
  KarstLevel *level = &project->levels[0];

  caves_fill (level, 30, 6, 31, 7, WALL);
  caves_fill (level, 31, 7, 29, 5, AIR);
  caves_fill (level, 32, 6, 4, 1, PAD);
  caves_fill (level, 44, 12, 2, 1, BRICK);
  level->ladders[level->n_ladders++] = (KarstLadder){ 44, 6, 12 };
  level->court = (KarstCourt){ true, 40, 7, 12, 9, 44, 14 };
  caves_add_worker (level, 50, 11);
  assert_verdict (project, 0, KARST_PROVED, "");

  g_autoptr (GArray) problems = find_problems (project, 0);

  g_assert_cmpuint (problems->len, ==, 0);
}

static void
test_start_in_thin_wall (void)
{
  g_autoptr (KarstProject) project = caves_new ();

  caves_fill (&project->levels[0], 15, 0, 1, 1, WALL);
  assert_verdict (project, 0, KARST_PROVED, "");
}

/* The dock is in a pocket under a start that is in a wall. A ship that went right down into it
 * could never come out, but one that only dips can dock. */
static void
test_dock_under_walled_start (void)
{
  g_autoptr (KarstProject) project = caves_new ();
  KarstLevel *level = &project->levels[0];

  caves_fill (level, 0, 0, KARST_COLUMNS, KARST_ROWS, WALL);
  caves_fill (level, 15, 1, 2, 1, AIR);
  caves_fill (level, 17, 0, 23, 1, AIR);
  caves_fill (level, 30, 1, 10, 14, AIR);
  caves_fill (level, 15, 14, 15, 1, AIR);
  caves_fill (level, 30, 6, 10, 1, BRICK);
  level->court = (KarstCourt){ true, 30, 3, 10, 9, 14, 1 };

  g_autoptr (KarstSurvey) survey = karst_survey_level (project, 0);
  KarstNative native;

  karst_native_start (&native, project, 0, 0, AT_START);
  caves_play (&native, "1 down");
  g_assert_cmpint (native.game.mode, ==, MODE_COURT);
  caves_play (&native, "40 none; 1 up; 40 none; 1 up; 9 right");
  g_assert_cmpint (native.game.ship_column, ==, 24);
  g_assert_cmpint (survey->n_obstacles, ==, 0);
}

static void
assert_proved_in_usual_time (const KarstProject *project)
{
  g_autoptr (KarstProof) proof = karst_proof_new (project, 0, KARST_PROOF_SECONDS, NULL, NULL);

  g_assert_cmpint (proof->verdict, ==, KARST_PROVED);
}

static void
test_pad_floors (void)
{
  g_autoptr (KarstProject) project = caves_new ();

  caves_add_pad_floors (&project->levels[0]);
  assert_proved_in_usual_time (project);
  project->levels[0].workers[0].row = 3;
  assert_verdict (project, 0, KARST_IMPOSSIBLE, "Worker 1 is sealed off");
}

/* The pilot cannot shoot, and has to wait for the enemy to pass. */
static void
test_enemy_in_cellar (void)
{
  g_autoptr (KarstProject) project = caves_new ();
  KarstLevel *level = &project->levels[0];

  caves_fill (level, 40, 6, 17, 8, WALL);
  caves_fill (level, 41, 7, 15, 6, AIR);
  caves_fill (level, 41, 6, 3, 1, PAD);
  level->ladders[level->n_ladders++] = (KarstLadder){ 47, 6, 13 };
  level->enemies[level->n_enemies++] = (KarstEnemy){ 45, 77, true, true, 0, 0 };
  caves_add_worker (level, 54, 12);
  assert_proved_in_usual_time (project);
}

/* By the frames that the television shows: 69,888 T-states each, at 3.5 MHz. */
static double
time_on_screen (const KarstProject *project, const GByteArray *keys)
{
  g_autoptr (KarstTarget) target = karst_target_new (&project->target, NULL, NULL);
  g_autoptr (KarstSession) session =
      karst_session_new (target, project, &(KarstStart){ 0 }, NULL, NULL);
  const KarstProfile *profile = karst_target_get_profile (target);
  int frames = 0;

  for (guint i = 0; i + 1 < keys->len; i++)
    while (!karst_session_run (session, karst_profile_switches (profile, keys->data[i])))
      frames++;
  return frames * 69888 / 3.5e6;
}

/* With no two neighbouring cells alike, a scroll takes more than a tick's two frames. */
static void
test_route_time (void)
{
  g_autoptr (KarstProject) project = caves_new ();
  KarstLevel *level = &project->levels[0];

  for (int column = 0; column < KARST_COLUMNS; column++)
    caves_fill (level, column, 0, 1, KARST_ROWS, INTERIOR + column % 2);
  caves_add_worker (level, 130, 8);

  g_autoptr (KarstProof) proof = karst_proof_new (project, 0, SECONDS, NULL, NULL);
  const double seconds = time_on_screen (project, proof->route->keys);
  g_autofree char *said = g_strdup_printf ("takes 0:%02.0f,", proof->seconds);

  g_assert_cmpfloat (seconds, >, proof->route->keys->len / 25.0 + 1);
  g_assert_cmpfloat_with_epsilon (proof->seconds, seconds, 0.1);
  assert_contains (proof->summary, said);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/proof/example-needs-its-refill-ladder-and-court", test_example);
  g_test_add_func ("/proof/known-caves", test_known_caves);
  g_test_add_func ("/proof/exact-about-fuel", test_tight_fuel);
  g_test_add_func ("/proof/time-limit-and-cancel-are-undecided", test_undecided);
  g_test_add_func ("/proof/a-court-excuses-no-sealed-worker", test_sealed_beyond_court);
  g_test_add_func ("/proof/too-many-workers-for-one-tank-need-a-life", test_too_many_for_one_tank);
  g_test_add_func ("/proof/a-level-may-be-won-before-its-plan-ends", test_won_before_plan_ends);
  g_test_add_func ("/proof/a-one-way-flight-needs-a-life", test_one_way_flight);
  g_test_add_func ("/proof/a-pit-needs-a-life", test_pit);
  g_test_add_func ("/proof/needing-a-life-exits-with-1", test_exit_status);
  g_test_add_func ("/proof/a-breakable-tile-is-a-floor", test_ladder_on_breakable);
  g_test_add_func ("/proof/a-ship-can-leave-a-thin-wall", test_start_in_thin_wall);
  g_test_add_func ("/proof/long-pad-floors-are-decided", test_pad_floors);
  g_test_add_func ("/proof/the-pilot-dodges-in-a-cellar", test_enemy_in_cellar);
  g_test_add_func ("/proof/time-is-that-of-a-real-spectrum", test_route_time);
  g_test_add_func ("/survey/rules-out-nothing-that-happens", test_survey_is_sound);
  g_test_add_func ("/survey/a-ship-in-a-wall-can-dip-into-the-dock", test_dock_under_walled_start);
  return g_test_run ();
}
