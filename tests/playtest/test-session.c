/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "playtest/condition.h"
#include "support/caves.h"
#include "support/fixture.h"

static KarstSession *
start (const KarstProject *project)
{
  g_autoptr (KarstTarget) target = karst_target_new (&project->target, NULL, NULL);

  return karst_session_new (target, project, &(KarstStart){ 0 }, NULL, NULL);
}

static void
hold (KarstSession *session, uint8_t keys, int ticks)
{
  while (ticks-- > 0)
    karst_session_step (session,
                        karst_profile_switches (karst_session_get_profile (session), keys));
}

static int
watch (const KarstSession *session, const char *id)
{
  return karst_profile_read (karst_session_get_profile (session), id,
                             karst_session_get_state (session), -1);
}

static guint
hash_memory (const KarstSession *session)
{
  g_autoptr (GBytes) memory =
      g_bytes_new_static (karst_session_get_state (session)->memory, KARST_MEMORY_SIZE);

  return g_bytes_hash (memory);
}

static void
test_rewind (void)
{
  enum
  {
    TICKS = 400,
    STRETCH = 3
  };
  g_autoptr (KarstProject) project = fixture_game_new ();
  g_autoptr (KarstSession) session = start (project);
  g_autoptr (GRand) random = g_rand_new_with_seed (6);
  uint8_t keys[TICKS];
  guint hashes[TICKS];

  for (int i = 0; i < TICKS; i++)
    {
      hold (session, keys[i] = i % 5 != 0 ? keys[i - 1] : g_rand_int_range (random, 0, KEY_GIVEUP),
            1);
      hashes[i] = hash_memory (session);
    }

  /* Playing on drops the future, so each rewind is to a tick before the last one's end. */
  for (int trial = 0, reached = TICKS; trial < 1000; trial++)
    {
      const int from = g_rand_int_range (random, MAX (reached - 60, 0), reached - STRETCH + 1);

      karst_session_seek (session, from);
      for (reached = from; reached < from + STRETCH || (from < 20 && reached < TICKS); reached++)
        hold (session, keys[reached], 1);
      g_assert_cmpuint (hash_memory (session), ==, hashes[reached - 1]);
    }
}

static void
test_edit (void)
{
  g_autoptr (KarstProject) project = caves_new ();
  g_autoptr (KarstSession) session = start (project);
  const uint8_t *screen = &karst_session_get_state (session)->memory[KARST_SCREEN_ADDRESS];

  hold (session, KEY_RIGHT, 10);
  project->levels[0].map[0][30] = WALL;
  project->art.tile_sets[0].tiles[WALL][0] = 0x5A;
  karst_session_run (session, 0);
  karst_session_edit (session, project);
  hold (session, 0, 1);
  g_assert_cmphex (screen[20], ==, 0x5A);
  g_assert_cmpint (watch (session, "scroll"), ==, 10);
  hold (session, KEY_RIGHT, 10);
  g_assert_cmpint (watch (session, "scroll"), ==, 13);

  karst_session_seek (session, 2);
  g_assert_cmphex (screen[28], ==, 0x5A);
  karst_session_seek (session, 21);
  g_assert_cmpint (watch (session, "scroll"), ==, 13);
  karst_session_seek (session, 2);
  hold (session, KEY_RIGHT, 30);
  g_assert_cmpint (watch (session, "scroll"), ==, 13);

  caves_add_worker (&project->levels[0], 28, 1);
  karst_session_edit (session, project);
  hold (session, 0, 1);
  g_assert_cmpint (watch (session, "rescued"), ==, 1);
}

static int
ticks_until (const KarstProject *project, const char *text)
{
  g_autoptr (KarstSession) session = start (project);
  KarstCondition condition;

  g_assert_true (
      karst_condition_parse (&condition, karst_session_get_profile (session), text, NULL));
  karst_condition_update (&condition, session);
  do
    hold (session, KEY_RIGHT, 1);
  while (!karst_condition_update (&condition, session));
  return karst_session_get_position (session);
}

static void
test_conditions (void)
{
  g_autoptr (KarstProject) project = caves_new ();
  g_autoptr (KarstProfile) profile = karst_profile_new_builtin ();
  g_autoptr (GError) error = NULL;
  KarstCondition condition;

  project->levels[0].map[0][40] = WALL;
  g_assert_cmpint (ticks_until (project, "fuel < 94"), ==, 16);
  g_assert_cmpint (ticks_until (project, " Scroll>=$0A "), ==, 10);
  g_assert_cmpint (ticks_until (project, "fuel changes"), ==, 8);
  g_assert_cmpint (ticks_until (project, "hit"), ==, 24);
  g_assert_cmpint (ticks_until (project, "mode = dying"), ==, 23 + 380);
  g_assert_false (karst_condition_parse (&condition, profile, "petrol < 3", &error));
  g_assert_cmpstr (error->message, ==, "there is no symbol “petrol”");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/session/1000-rewinds-give-the-same-memory", test_rewind);
  g_test_add_func ("/session/edit-shows-at-once-and-survives-a-rewind", test_edit);
  g_test_add_func ("/session/conditions", test_conditions);
  return g_test_run ();
}
