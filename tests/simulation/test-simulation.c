/* SPDX-License-Identifier: GPL-2.0-or-later */

/* With -m slow, the trials have many more levels and players. */

#include <string.h>

#include "model/stock-enemies.h"
#include "pairs.h"
#include "playtest/session.h"
#include "rules/ask.h"
#include "simulation/heat-map.h"
#include "simulation/simulation.h"
#include "support/fixture.h"
#include "support/puzzles.h"
#include "target/cave.h"

static int
count_seeds (void)
{
  return g_test_slow () ? 20 : 1;
}

static int
count_players (void)
{
  return g_test_slow () ? 150 : 50;
}

static KarstFindings *
simulate (const KarstProject *project, int index, KarstSkill skill, int players)
{
  g_autoptr (KarstSimulation) simulation =
      karst_simulation_new (project, index, &(KarstCrowd){ players, skill, KARST_USUAL_SEED, 0 });

  return karst_simulation_run (simulation, NULL, NULL, NULL);
}

static double
rate (const KarstProject *project, KarstSkill skill)
{
  g_autofree KarstFindings *findings = simulate (project, 0, skill, count_players ());

  g_assert_cmpint (findings->unsteered, <=, findings->players / 10);
  return findings->difficulty;
}

static void
test_pairs (gconstpointer data)
{
  const Pair kind = GPOINTER_TO_INT (data);
  int n_right = 0;

  for (int seed = 0; seed < count_seeds (); seed++)
    {
      g_autoptr (KarstProject) easier = pair_new (kind, seed, false);
      g_autoptr (KarstProject) harder = pair_new (kind, seed, true);
      const double less = rate (easier, KARST_SKILL_NOVICE);
      const double more = rate (harder, KARST_SKILL_NOVICE);

      g_test_message ("seed %d: %.1f and %.1f", seed, less, more);
      n_right += more > less;
    }
  g_assert_cmpint (100 * n_right, >=, 95 * count_seeds ());
}

static void
test_experts_beat_novices (void)
{
  for (int seed = 0; seed < count_seeds (); seed++)
    {
      g_autoptr (KarstProject) project = pair_new (seed % N_PAIRS, seed, true);
      const double expert = rate (project, KARST_SKILL_EXPERT);
      const double novice = rate (project, KARST_SKILL_NOVICE);

      g_test_message ("seed %d: %.1f and %.1f", seed, expert, novice);
      g_assert_cmpfloat (expert, <, novice);
    }
}

static void
test_trap (void)
{
  for (int seed = 0; seed < count_seeds (); seed++)
    {
      KarstCell trap;
      g_autoptr (KarstProject) project = tunnel_new_with_trap (seed, &trap);
      g_autofree KarstFindings *findings =
          simulate (project, 0, KARST_SKILL_NOVICE, count_players ());

      g_assert_cmpint (findings->n_hot_spots, >, 0);
      g_assert_cmpint (ABS (findings->hot_spots[0].cell.column - trap.column), <=, 2);
      g_assert_cmpint (findings->hot_spots[0].cell.row, ==, trap.row);
      g_assert_cmpint (findings->hot_spots[0].cause, ==, KARST_PERIL_HAZARD);
    }
}

static void
test_shooter_is_blamed (void)
{
  g_autoptr (KarstProject) project = tunnel_new (0);
  KarstLevel *level = project->levels;
  KarstEnemyType *turret = &project->art.enemy_types[project->art.n_enemy_types++];

  karst_enemy_type_init_stock (turret, KARST_STOCK_TURRET);
  turret->armour = 0;
  level->fire_rate = 0;
  level->enemies[level->n_enemies++] = (KarstEnemy){ .column = 190, .altitude = 2 * CELL_SIZE };
  level->enemies[level->n_enemies++] = (KarstEnemy){ .column = 21,
                                                     .altitude = 7 * CELL_SIZE,
                                                     .type = project->art.n_enemy_types - 1 };

  g_autofree KarstFindings *findings = simulate (project, 0, KARST_SKILL_NOVICE, 50);

  g_assert_cmpint (findings->hot_spots[0].cause, ==, KARST_PERIL_BULLET);
  g_assert_cmpint (findings->hot_spots[0].enemy, ==, 1);
}

static void
test_open_cave (void)
{
  for (int seed = 0; seed < count_seeds (); seed++)
    {
      g_autoptr (KarstProject) project = tunnel_new (seed);
      g_autofree KarstFindings *findings =
          simulate (project, 0, KARST_SKILL_NOVICE, count_players ());

      g_assert_cmpint (10 * findings->finished, >=, 9 * count_players ());
      g_assert_cmpint (findings->median_ticks, >=,
                       project->levels->exit.column - project->levels->start.column);
    }
}

static void
test_threads (void)
{
  g_autoptr (KarstProject) project = fixture_game_new ();

  for (int index = g_test_slow () ? 0 : project->n_levels - 1; index < project->n_levels; index++)
    {
      const KarstCrowd crowds[] = {
        { count_players (), KARST_SKILL_NOVICE, 7, 1 },
        { count_players (), KARST_SKILL_NOVICE, 7, 5 },
        { count_players (), KARST_SKILL_NOVICE, 8, 1 },
      };
      g_autoptr (GPtrArray) all = g_ptr_array_new_with_free_func (g_free);

      for (size_t i = 0; i < G_N_ELEMENTS (crowds); i++)
        {
          g_autoptr (KarstSimulation) simulation =
              karst_simulation_new (project, index, &crowds[i]);

          g_ptr_array_add (all, karst_simulation_run (simulation, NULL, NULL, NULL));
        }

      const KarstFindings *first = all->pdata[0], *reseeded = all->pdata[2];

      g_assert_cmpmem (first, sizeof *first, all->pdata[1], sizeof *first);
      g_assert_cmpint (memcmp (first->traces, reseeded->traces, sizeof first->traces), !=, 0);
    }
}

static void
assert_steered (const KarstProject *project, int index)
{
  g_autofree KarstFindings *findings =
      simulate (project, index, KARST_SKILL_EXPERT, g_test_slow () ? 40 : 4);

  g_test_message ("%d finish and %d are left out, at %d,%d", findings->finished,
                  findings->unsteered, findings->unsteered_cell.column,
                  findings->unsteered_cell.row);
  g_assert_cmpint (findings->unsteered, <=, findings->players / 10);
  g_assert_cmpint (findings->finished, >, 0);
}

static void
test_puzzle (gconstpointer data)
{
  for (int seed = 0; seed < MIN (count_seeds (), 4); seed++)
    {
      g_autoptr (KarstProject) project = puzzle_new (GPOINTER_TO_INT (data), seed);

      assert_steered (project, 0);
    }
}

/* Between them, its levels need landings, ladders and the court. */
static void
test_game (void)
{
  g_autoptr (KarstProject) project = fixture_game_new ();

  for (int index = 0; index < project->n_levels; index++)
    assert_steered (project, index);
}

static void
test_sealed (void)
{
  g_autoptr (KarstProject) project = tunnel_new (0);

  caves_fill (project->levels, 100, 0, 2, KARST_ROWS, ROCK);

  g_autofree KarstFindings *findings = simulate (project, 0, KARST_SKILL_AVERAGE, 5);

  g_assert_cmpint (findings->unsteered, ==, 5);
  g_assert_cmpint (findings->deaths, ==, 0);
  g_assert_false (karst_findings_are_rated (findings));
}

static void
test_running_dry (void)
{
  g_autoptr (KarstProject) project = pair_new (PAIR_ENEMIES, 0, true);
  Cave cave;

  project->levels->tank = 24;
  karst_cave_init (&cave, project, 0);
  project->levels->exit.column = KARST_START_COLUMN + ask_full_range (&cave);

  g_autofree KarstFindings *tight = simulate (project, 0, KARST_SKILL_NOVICE, 20);

  g_assert_cmpint (tight->deaths_by[KARST_PERIL_FUEL], >, 0);

  /* The plan has no need of this, so only a player who runs short goes there. */
  project->levels->stations[project->levels->n_stations++] = (KarstBerth){ 170, 2 * CELL_SIZE };

  g_autofree KarstFindings *helped = simulate (project, 0, KARST_SKILL_NOVICE, 20);

  g_assert_cmpint (helped->deaths_by[KARST_PERIL_FUEL], <, tight->deaths_by[KARST_PERIL_FUEL]);
}

static void
test_replay (void)
{
  const int index = 2;
  g_autoptr (KarstProject) project = fixture_game_new ();
  g_autoptr (KarstTarget) target = karst_target_new (&project->target, NULL, NULL);
  g_autoptr (KarstSimulation) simulation =
      karst_simulation_new (project, index, &(KarstCrowd){ 20, KARST_SKILL_NOVICE, 1, 0 });
  g_autofree KarstFindings *findings = karst_simulation_run (simulation, NULL, NULL, NULL);

  g_assert_cmpint (findings->n_hot_spots, ==, KARST_MAX_HOT_SPOTS);
  for (int i = 0; i < (g_test_slow () ? KARST_MAX_HOT_SPOTS : 2); i++)
    {
      const KarstHotSpot *spot = &findings->hot_spots[i];
      g_autoptr (KarstScript) script = karst_simulation_replay (simulation, spot);
      g_autoptr (KarstSession) session =
          karst_session_new (target, project, &(KarstStart){ .level = index }, NULL, NULL);

      g_assert_cmpint (spot->deaths, >=, findings->hot_spots[KARST_MAX_HOT_SPOTS - 1].deaths);
      for (guint tick = 0; tick < script->keys->len; tick++)
        karst_session_step (session, karst_profile_switches (karst_session_get_profile (session),
                                                             script->keys->data[tick]));

      const KarstTick *last = karst_session_get_tick (session, spot->tick);

      g_assert_true (last->marks & KARST_MARK_DEATH);

      /* A hot spot is 9 columns by 5 rows. */
      g_assert_cmpint (ABS (last->x / CELL_SIZE - spot->cell.column), <, 9);
      g_assert_cmpint (ABS (last->y / CELL_SIZE - spot->cell.row), <, 5);
    }
}

static void
cancel_on_progress (const KarstFindings *findings, gpointer cancellable)
{
  g_assert_cmpint (findings->players, >, 0);
  g_assert_cmpint (findings->players, <, KARST_MAX_PLAYERS);
  g_cancellable_cancel (cancellable);
}

static void
test_cancel (void)
{
  g_autoptr (KarstProject) project = tunnel_new (0);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (KarstSimulation) simulation = karst_simulation_new (
      project, 0, &(KarstCrowd){ KARST_MAX_PLAYERS, KARST_SKILL_NOVICE, 1, 2 });

  g_assert_null (karst_simulation_run (simulation, cancel_on_progress, cancellable, cancellable));
}

static void
test_spike (void)
{
  const double difficulties[] = { 5, 20, 2, 35, -1, 60, 70 };
  const double steep_start[] = { 50, 10 };

  for (int i = 0; i < (int) G_N_ELEMENTS (difficulties); i++)
    g_assert_cmpint (karst_difficulty_is_spike (difficulties, G_N_ELEMENTS (difficulties), i), ==,
                     i == 5);
  g_assert_true (karst_difficulty_is_spike (steep_start, 2, 0));
  g_assert_false (karst_difficulty_is_spike (steep_start, 1, 0));
}

static void
test_marks (void)
{
  g_autofree KarstFindings *findings = g_new0 (KarstFindings, 1);

  findings->players = 10;
  findings->traces[KARST_TRACE_DEATHS][0][0] = 10;
  findings->traces[KARST_TRACE_VISITS][5][9] = 10;

  g_autoptr (KarstPixels) marks = karst_heat_map_render_marks (findings, 1U << KARST_TRACE_DEATHS);

  g_assert_cmphex (karst_pixels_get (marks, 4, 4), ==, karst_trace_colour (KARST_TRACE_DEATHS));
  g_assert_cmphex (karst_pixels_get (marks, marks->width - 1, 4), ==,
                   karst_trace_colour (KARST_TRACE_DEATHS));
  g_assert_cmphex (karst_pixels_get (marks, 9 * 8 + 4, 5 * 8 + 4), ==, KARST_TRANSPARENT);
}

static void
test_command (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  fixture_save_game (scratch, "a.karst");
  scratch_shell (scratch, 0,
                 "karst-cli simulate a.karst --level 2 --players 9 --skill novice --seed 3 --json"
                 " --heat-map a.png --deaths d >a.json\n"
                 "head -c 4 a.png | grep -q PNG\n"
                 "karst-cli play a.karst --level 2 --input d/level-2-spot-1.txt --core native"
                 " | tail -2 | jq -r .mode\n"
                 "jq -c '.levels[] | [.level, .players, ([.finished, .deaths, .median_ticks] | "
                 "map(type) | unique), (.hot_spots[0] | del(.enemy) | keys)]' a.json");
  g_assert_cmpstr (scratch->out, ==,
                   "ship\ndying\n[2,9,[\"number\"],[\"cause\",\"column\",\"deaths\",\"row\"]]\n");
  scratch_shell (scratch, 2, "karst-cli simulate a.karst --players 0");
  scratch_shell (scratch, 2, "karst-cli simulate a.karst --skill ace");
  scratch_shell (scratch, 2, "karst-cli simulate a.karst --seed -1");
  scratch_shell (scratch, 2, "karst-cli simulate a.karst --heat-map b.png");
  g_assert_cmpint (
      scratch_run (scratch, "karst-cli", "simulate", "a.karst", "--level=1", "--heat-map=a.karst"),
      !=, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/harder/a-narrower-gap", GINT_TO_POINTER (PAIR_GAP), test_pairs);
  g_test_add_data_func ("/harder/more-enemies", GINT_TO_POINTER (PAIR_ENEMIES), test_pairs);
  g_test_add_data_func ("/harder/faster-fire", GINT_TO_POINTER (PAIR_FIRE), test_pairs);
  g_test_add_data_func ("/harder/a-smaller-tank", GINT_TO_POINTER (PAIR_TANK), test_pairs);
  g_test_add_data_func ("/harder/no-checkpoint", GINT_TO_POINTER (PAIR_CHECKPOINT), test_pairs);
  g_test_add_func ("/players/experts-beat-novices", test_experts_beat_novices);
  g_test_add_func ("/players/novices-finish-an-open-cave", test_open_cave);
  g_test_add_func ("/players/land-climb-and-play-the-court", test_game);
  g_test_add_data_func ("/players/fetch-keys", GINT_TO_POINTER (PUZZLE_KEYS), test_puzzle);
  g_test_add_data_func ("/players/work-switches", GINT_TO_POINTER (PUZZLE_SWITCHES), test_puzzle);
  g_test_add_data_func ("/players/shoot-their-way", GINT_TO_POINTER (PUZZLE_SHOOTER), test_puzzle);
  g_test_add_data_func ("/players/go-on-foot", GINT_TO_POINTER (PUZZLE_ON_FOOT), test_puzzle);
  g_test_add_func ("/players/run-dry-unless-there-is-fuel", test_running_dry);
  g_test_add_func ("/players/without-a-way-are-counted-apart", test_sealed);
  g_test_add_func ("/findings/a-trap-is-the-top-hot-spot", test_trap);
  g_test_add_func ("/findings/a-bullet-is-laid-to-its-gun", test_shooter_is_blamed);
  g_test_add_func ("/findings/a-death-replays-on-the-z80", test_replay);
  g_test_add_func ("/findings/a-spike-is-far-above-all-before", test_spike);
  g_test_add_func ("/findings/marks-go-round-the-ring", test_marks);
  g_test_add_func ("/run/is-the-same-on-any-threads", test_threads);
  g_test_add_func ("/run/reports-and-can-be-cancelled", test_cancel);
  g_test_add_func ("/run/from-the-command-line", test_command);
  return g_test_run ();
}
