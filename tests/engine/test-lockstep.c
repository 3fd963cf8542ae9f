/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The Z80 and host builds of the rules hold the same state after every tick. */

#include "formats/project/example.h"
#include "playtest/session.h"
#include "support/caves.h"
#include "target/builtin.h"

typedef struct
{
  KarstSession *session;
  KarstNative native;
  int modes;
  int events;
} Pair;

static void
start (Pair *pair, const KarstProject *project, int index)
{
  g_autoptr (KarstTarget) target = karst_target_new (&project->target, NULL, NULL);

  g_clear_pointer (&pair->session, karst_session_free);
  pair->session = karst_session_new (target, project, &(KarstStart){ .level = index }, NULL, NULL);
  g_assert_nonnull (pair->session);
  karst_native_start (&pair->native, project, index, 0, 0);
}

static void
tick (Pair *pair, uint8_t keys)
{
  const KarstMachineState *state = karst_session_get_state (pair->session);

  karst_session_step (pair->session,
                      karst_profile_switches (karst_session_get_profile (pair->session), keys));
  karst_native_tick (&pair->native, keys);

  const Game z80 = karst_builtin_get_game (state);

  g_assert_true (state->cpu.stopped);
  g_assert_cmpmem (&z80, sizeof z80, &pair->native.game, sizeof z80);
  pair->modes |= 1 << z80.mode;
  pair->events |= z80.events;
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
test_random_keys (void)
{
  g_autoptr (KarstProject) project = karst_example_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (1985);
  Pair pair = { 0 };

  for (int left = 20000, game = 0; left > 0; game++)
    {
      start (&pair, project, game % project->n_levels);
      left -= play_at_random (&pair, random, left);
    }
  g_assert_true (pair.modes & 1 << MODE_OVER);
  karst_session_free (pair.session);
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
      if (i % 4 == 0)
        project->levels[project->n_levels - 1].n_workers = 0;
      start (&pair, project, i % 4 == 0 ? project->n_levels - 1 : 0);
      for (int dive = i % 4 == 0 ? 45 : 0; dive > 0; dive--)
        tick (&pair, KEY_DOWN);
      play_at_random (&pair, random, 400);
    }
  g_assert_cmphex (pair.modes, ==, (1 << N_MODES) - 1);
  karst_session_free (pair.session);
}

/* Played one after another, as a whole game. */
static void
test_replays (void)
{
  const int wanted = EVENT_KILL | EVENT_REFILL | EVENT_BREAK | EVENT_DISSOLVE;
  g_autoptr (KarstProject) project = karst_example_new ();
  Pair pair = { 0 };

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
  g_assert_cmpint (pair.native.game.lives, ==, FIRST_LIVES);
  g_assert_cmphex (pair.events & wanted, ==, wanted);
  g_assert_true (pair.modes & 1 << MODE_LADDER);
  karst_session_free (pair.session);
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
  karst_session_free (pair.session);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lockstep/20000-random-ticks", test_random_keys);
  g_test_add_func ("/lockstep/random-levels-reach-every-mode", test_random_levels);
  g_test_add_func ("/lockstep/replays-win-the-game", test_replays);
  g_test_add_func ("/lockstep/boss", test_boss);
  return g_test_run ();
}
