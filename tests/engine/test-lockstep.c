/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The Z80 and host builds of the rules hold the same state after every tick. */

#include "playtest/session.h"
#include "support/big-game.h"
#include "support/caves.h"
#include "support/fixture.h"
#include "target/builtin.h"
#include "target/cave.h"
#include "z80/engine-image.h"

/* What play must leave of the stack, for an interrupt at the worst moment. */
#define SPARE_STACK 32
#define N_VECTORS   257

typedef struct
{
  KarstSession *session;
  KarstNative native;
  int modes;
  int events;
  bool has_shut_a_door;
  KarstMachineChoice machine;
} Pair;

static void
start (Pair *pair, const KarstProject *project, int index)
{
  g_autoptr (KarstTarget) target = karst_target_new (&project->target, NULL, NULL);

  g_clear_pointer (&pair->session, karst_session_free);
  pair->session = karst_session_new (
      target, project, &(KarstStart){ .level = index, .machine = pair->machine }, NULL, NULL);
  g_assert_nonnull (pair->session);
  karst_native_start (&pair->native, project, index, 0, AT_START);
}

static void
tick (Pair *pair, uint8_t keys)
{
  const KarstMachineState *state = karst_session_get_state (pair->session);

  const int n_open = pair->native.game.n_open;

  karst_session_step (pair->session,
                      karst_profile_switches (karst_session_get_profile (pair->session), keys));
  karst_native_tick (&pair->native, keys);

  const Game z80 = karst_builtin_get_game (state);

  g_assert_true (state->cpu.stopped);
  g_assert_cmpmem (&z80, sizeof z80, &pair->native.game, sizeof z80);
  pair->modes |= 1 << z80.mode;
  pair->events |= z80.events;
  pair->has_shut_a_door |= z80.n_open < n_open && !(z80.events & EVENT_NEW_LIFE);
}

/* Keys are held for a while, as a player's are. Gives the ticks played. */
static int
play_at_random (Pair *pair, GRand *random, int ticks)
{
  static const uint8_t directions[] = { 0,        KEY_RIGHT, KEY_RIGHT, KEY_LEFT,
                                        KEY_DOWN, KEY_DOWN,  KEY_UP,    KEY_DOWN | KEY_RIGHT };
  uint8_t keys = 0;
  int played = 0;

  for (; played < ticks && pair->native.game.mode < MODE_WON; played++)
    {
      if (g_rand_int_range (random, 0, 6) == 0)
        keys = g_rand_int_range (random, 0, 6) == 0
                   ? g_rand_int_range (random, 0, KEY_GIVEUP + 8)
                   : directions[g_rand_int_range (random, 0, sizeof directions)];
      tick (pair, keys);
    }
  return played;
}

static void
finish (Pair *pair)
{
  const uint8_t *memory = karst_session_get_state (pair->session)->memory;

  g_assert_cmpmem (&memory[ENGINE_LOWEST + N_VECTORS], SPARE_STACK, (uint8_t[SPARE_STACK]){ 0 },
                   SPARE_STACK);
  karst_session_free (pair->session);
}

static KarstModules
get_modules (const Pair *pair)
{
  Launch launch;

  memcpy (&launch, &karst_session_get_state (pair->session)->memory[ENGINE_LAUNCH], sizeof launch);
  return launch.modules;
}

static void
test_random_keys (void)
{
  g_autoptr (KarstProject) project = fixture_game_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (1985);
  Pair pair = { 0 };

  for (int left = 20000, game = 0; left > 0; game++)
    {
      pair.machine = game % 2 ? KARST_MACHINE_128K : KARST_MACHINE_48K;
      start (&pair, project, game % project->n_levels);
      left -= play_at_random (&pair, random, left);
    }
  g_assert_true (pair.modes & 1 << MODE_OVER);
  finish (&pair);
}

static void
open_exit (KarstLevel *level)
{
  level->n_workers = level->n_enemies = 0;
  level->start = (KarstEnd){ true, KARST_START_COLUMN, 0, false };
  level->exit = (KarstEnd){ true, KARST_START_COLUMN, KARST_MAX_ALTITUDE, false };
  caves_fill (level, KARST_START_COLUMN, 0, 2, KARST_ROWS, AIR);
}

static void
test_random_levels (void)
{
  g_autoptr (KarstProject) project = caves_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (48);
  Pair pair = { 0 };

  for (int i = 0; i < 80; i++)
    {
      caves_randomise (project, random);
      pair.machine = i % 3 ? KARST_MACHINE_48K : KARST_MACHINE_128K;
      if (i % 4 == 0)
        open_exit (&project->levels[project->n_levels - 1]);
      start (&pair, project, i % 4 == 0 ? project->n_levels - 1 : 0);
      for (int dive = i % 4 == 0 ? 45 : 0; dive > 0; dive--)
        tick (&pair, KEY_DOWN);
      play_at_random (&pair, random, 400);
    }
  g_assert_cmphex (pair.modes, ==, (1 << N_MODES) - 1);
  g_assert_true (pair.events & EVENT_THING);
  g_assert_true (pair.has_shut_a_door);
  finish (&pair);
}

/* Played one after another, as a whole game. */
static void
test_replays (gconstpointer machine)
{
  const int wanted = EVENT_KILL | EVENT_REFILL | EVENT_BREAK | EVENT_DISSOLVE;
  g_autoptr (KarstProject) project = fixture_game_new ();
  Pair pair = { .machine = GPOINTER_TO_INT (machine) };

  start (&pair, project, 0);
  for (int index = 0; index < project->n_levels; index++)
    {
      g_autoptr (KarstScript) script =
          karst_script_parse (project->levels[index].replays[0].script, NULL);

      g_assert_cmpint (pair.native.game.level, ==, index);
      while (pair.native.game.hold)
        tick (&pair, 0);
      for (guint i = 0; i < script->keys->len; i++)
        tick (&pair, script->keys->data[i]);
    }
  g_assert_cmpint (pair.native.game.mode, ==, MODE_WON);
  g_assert_cmpint (pair.native.game.lives, ==, karst_rules_classic ().lives);
  g_assert_cmphex (pair.events & wanted, ==, wanted);
  g_assert_true (pair.modes & 1 << MODE_LADDER);
  finish (&pair);
}

static void
test_boss (void)
{
  g_autoptr (KarstProject) project = caves_new ();
  KarstWatch timer;
  Pair pair = { 0 };

  start (&pair, project, 0);
  karst_profile_parse_watch (karst_session_get_profile (pair.session), "boss_timer", &timer, NULL);
  karst_session_poke (pair.session, &timer, pair.native.game.boss_timer = 19000);
  for (int i = 0; i < 1200; i++)
    tick (&pair, i % 2 && i > 600 ? KEY_FIRE : 0);
  g_assert_cmpint (pair.native.game.boss.appearances, >, 1);
  finish (&pair);
}

/* From the first level, which is resident, and then from deep in the game to its end. */
static void
test_big_game (gconstpointer machine)
{
  g_autoptr (KarstProject) project = big_game_new ();
  g_autoptr (KarstScript) script = big_game_script (project, 0, 2);
  Pair pair = { .machine = GPOINTER_TO_INT (machine) };

  start (&pair, project, 0);
  for (guint i = 0; i < script->keys->len; i++)
    tick (&pair, script->keys->data[i]);

  start (&pair, project, project->n_levels - 4);
  while (pair.native.game.mode != MODE_WON)
    tick (&pair, KEY_DOWN);
  g_assert_true (get_modules (&pair) & KARST_MODULE (LOADER));
  finish (&pair);
}

static void
replace_tile (KarstLevel *level, uint8_t old, uint8_t new)
{
  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      if (level->map[row][column] == old)
        level->map[row][column] = new;
}

static void
remove_need (KarstLevel *level, int module)
{
  switch (module)
    {
    case ENGINE_MODULE_OVERLAY:
      level->overlay_on = false;
      break;
    case ENGINE_MODULE_ANIMATION: /* no tile of these levels has frames */
      break;
    case ENGINE_MODULE_DECOR:
      level->n_decor = 0;
      break;
    case ENGINE_MODULE_BOSS:
      level->boss = KARST_BOSS_NEVER;
      break;
    case ENGINE_MODULE_PILOT:
      replace_tile (level, PAD, WALL);
      level->start.on_foot = false;
      break;
    case ENGINE_MODULE_COURT:
      level->court = (KarstCourt){ 0 };
      break;
    case ENGINE_MODULE_ENEMIES:
      level->n_enemies = 0;
      break;
    case ENGINE_MODULE_STEPS:
    case ENGINE_MODULE_ARMOUR:
      for (int i = 0; i < level->n_enemies; i++)
        level->enemies[i].type = 0;
      break;
    case ENGINE_MODULE_HAZARDS:
      replace_tile (level, SPIKES, AIR);
      break;
    case ENGINE_MODULE_PICKUPS:
      level->n_pickups = 0;
      break;
    case ENGINE_MODULE_DOORS:
      level->n_doors = 0;
      break;
    case ENGINE_MODULE_SWITCHES:
      level->n_switches = 0;
      break;
    case ENGINE_MODULE_CHECKPOINTS:
      level->n_checkpoints = 0;
      break;
    case ENGINE_MODULE_SIGNS:
      level->n_signs = 0;
      break;
    default:
      g_error ("say how a level does without %s", karst_module_title (module));
    }
}

/* Each in turn, and then all at once. */
static void
test_modules_left_out (void)
{
  /* No level needs those for sound, which test-music leaves in and out. */
  const KarstModules not_optional = KARST_MODULE (MELODY) | KARST_MODULE (MOTOR)
                                    | KARST_MODULE (NOISE) | KARST_MODULE (MUSIC)
                                    | KARST_MODULE (CORE) | KARST_MODULE (LOADER)
                                    | KARST_MODULE (TITLE) | KARST_MODULE (CONTROLS);
  g_autoptr (KarstProject) project = caves_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (17);
  Pair pair = { 0 };

  for (int turn = 0; turn <= ENGINE_N_MODULES; turn++)
    {
      const KarstModules left_out =
          (turn < ENGINE_N_MODULES ? 1u << turn : (1u << turn) - 1) & ~not_optional;

      for (int game = 0; left_out != 0 && game < 4; game++)
        {
          caves_randomise (project, random);
          for (int module = 0; module < ENGINE_N_MODULES; module++)
            for (int i = 0; (left_out >> module & 1) && i < project->n_levels; i++)
              remove_need (&project->levels[i], module);
          pair.machine = game % 2 ? KARST_MACHINE_128K : KARST_MACHINE_48K;
          start (&pair, project, 0);
          g_assert_cmphex (get_modules (&pair) & left_out, ==, 0);
          play_at_random (&pair, random, 250);
        }
    }
  finish (&pair);
}

static void
edit (Pair *pair, const KarstProject *project)
{
  karst_session_edit (pair->session, project);
  g_assert_null (karst_session_get_edit_error (pair->session));
  karst_cave_init (&pair->native.cave, project, pair->native.game.level);
}

static void
test_module_added_live (void)
{
  g_autoptr (KarstProject) project = caves_new ();
  Pair pair = { 0 };

  start (&pair, project, 0);
  tick (&pair, KEY_RIGHT);
  g_assert_false (get_modules (&pair) & KARST_MODULE (PILOT));

  caves_fill (&project->levels[0], 0, 6, 64, 1, PAD);
  edit (&pair, project);
  for (int i = 0; i < 40; i++)
    tick (&pair, i == 30 ? 0 : i < 32 ? KEY_DOWN : KEY_RIGHT);
  g_assert_cmpint (pair.native.game.mode, ==, MODE_FOOT);

  /* With the last pad gone the pilot is still out, and falls. */
  caves_fill (&project->levels[0], 0, 6, 64, 1, AIR);
  edit (&pair, project);
  for (int i = 0; i < 40; i++)
    tick (&pair, 0);
  g_assert_cmpint (pair.native.game.lives, ==, karst_rules_classic ().lives - 1);
  finish (&pair);
}

/* Everything changes at once, in whatever state the game is. */
static void
test_random_edits (void)
{
  g_autoptr (KarstProject) project = caves_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (19);
  Pair pair = { 0 };
  int n_edits = 0;

  for (int round = 0; round < 30; round++)
    {
      caves_randomise (project, random);
      start (&pair, project, 0);
      play_at_random (&pair, random, 60);
      caves_randomise (project, random);
      karst_session_edit (pair.session, project);

      /* The game keeps its old modules, so the new project may not fit beside them. */
      if (karst_session_get_edit_error (pair.session) != NULL)
        continue;
      karst_cave_init (&pair.native.cave, project, pair.native.game.level);
      pair.native.game = karst_builtin_get_game (karst_session_get_state (pair.session));
      n_edits += play_at_random (&pair, random, 120) > 0;
    }
  g_assert_cmpint (n_edits, >=, 20);
  finish (&pair);
}

/* Levels are added until the game needs its loader, and the next one is then played. */
static void
test_outgrown_live (gconstpointer machine)
{
  g_autoptr (KarstProject) project = big_game_new ();
  Pair pair = { .machine = GPOINTER_TO_INT (machine) };

  project->n_levels = 3;
  start (&pair, project, 1);
  g_assert_false (get_modules (&pair) & KARST_MODULE (LOADER));
  project->n_levels = KARST_MAX_LEVELS;
  edit (&pair, project);
  while (pair.native.game.level < 3)
    tick (&pair, KEY_DOWN);
  finish (&pair);
}

static void
add_for_both (const char *name, GTestDataFunc test)
{
  g_autofree char *small = g_strconcat ("/lockstep/48k/", name, NULL);
  g_autofree char *large = g_strconcat ("/lockstep/128k/", name, NULL);

  g_test_add_data_func (small, GINT_TO_POINTER (KARST_MACHINE_48K), test);
  g_test_add_data_func (large, GINT_TO_POINTER (KARST_MACHINE_128K), test);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lockstep/20000-random-ticks", test_random_keys);
  g_test_add_func ("/lockstep/random-levels-reach-every-mode", test_random_levels);
  g_test_add_func ("/lockstep/each-module-left-out", test_modules_left_out);
  g_test_add_func ("/lockstep/a-live-edit-adds-a-module", test_module_added_live);
  g_test_add_func ("/lockstep/random-live-edits", test_random_edits);
  add_for_both ("replays-win-the-game", test_replays);
  add_for_both ("big-game", test_big_game);
  add_for_both ("a-live-edit-outgrows-one-load", test_outgrown_live);
  g_test_add_func ("/lockstep/boss", test_boss);
  return g_test_run ();
}
