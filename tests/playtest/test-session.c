/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/project/example.h"
#include "playtest/condition.h"
#include "support/caves.h"
#include "support/fixture.h"
#include "target/builtin.h"
#include "z80/memory.h"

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

static void
test_clock (void)
{
  g_autoptr (KarstProject) project = caves_new ();
  g_autoptr (KarstSession) session = start (project);

  hold (session, 0, 10);

  const uint32_t frames = karst_session_count_frames (session);

  g_assert_cmpfloat_with_epsilon (frames, 2 * 10, 3);
  caves_add_worker (&project->levels[0], 28, 1);
  karst_session_edit (session, project);
  karst_session_poke (session,
                      karst_profile_find_watch (karst_session_get_profile (session), "fuel"), 9);
  g_assert_cmpuint (karst_session_count_frames (session), ==, frames);
  hold (session, 0, 10);
  karst_session_seek (session, 0);
  g_assert_cmpuint (karst_session_count_frames (session), ==, 0);
  karst_session_seek (session, 10);
  g_assert_cmpuint (karst_session_count_frames (session), ==, frames);
}

/* An edit that draws only its rows takes no more than this. */
#define LIGHT_FRAMES 6

static void
test_tile_that_comes_and_goes (void)
{
  enum
  {
    NEW_TILE = 200,
    COLUMN = 5
  };
  g_autoptr (KarstProject) project = caves_new ();

  project->art.tile_sets[0].tiles[NEW_TILE][0] = 0x5A;

  g_autoptr (KarstSession) session = start (project);
  const KarstMachineState *state = karst_session_get_state (session);

  hold (session, 0, 5);
  for (int i = 0; i < 4; i++)
    {
      const bool comes = i % 2 == 0;
      const uint32_t frame = state->frame;

      project->levels[0].map[0][COLUMN] = comes ? NEW_TILE : 0;
      karst_session_edit (session, project);
      g_assert_cmpuint (state->frame - frame, <=, LIGHT_FRAMES);
      g_assert_cmphex (state->memory[KARST_SCREEN_ADDRESS + COLUMN], ==, comes ? 0x5A : 0);
    }
}

/* A poke has everything drawn afresh, and so is the reference. */
static void
check_strokes (int level)
{
  enum
  {
    STROKES = 40,
    PLAYFIELD_SIZE = 4096,
    ATTRIBUTES = 6144,
  };
  g_autoptr (KarstProject) project = fixture_game_new ();
  g_autoptr (KarstTarget) target = karst_target_new (&project->target, NULL, NULL);
  g_autoptr (KarstSession) session =
      karst_session_new (target, project, &(KarstStart){ .level = level }, NULL, NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed (level);
  const KarstMachineState *state = karst_session_get_state (session);
  const uint8_t *screen = &state->memory[KARST_SCREEN_ADDRESS];
  uint8_t (*map)[KARST_COLUMNS] = project->levels[level].map;
  int n_light = 0;

  for (int i = 0; i < STROKES; i++)
    {
      hold (session, i % 8 < 5 ? KEY_RIGHT : KEY_LEFT, 3);

      const uint32_t frame = state->frame;

      for (int cell = 0; cell < 3; cell++)
        map[g_rand_int_range (random, 0, KARST_ROWS)]
           [(uint8_t) (watch (session, "scroll") + g_rand_int_range (random, 0, 32))] =
               map[KARST_ROWS - 1][g_rand_int_range (random, 0, KARST_COLUMNS)];
      karst_session_edit (session, project);
      n_light += state->frame - frame <= LIGHT_FRAMES;

      g_autofree uint8_t *patched = g_memdup2 (screen, KARST_SCREEN_SIZE);

      karst_session_poke (
          session, karst_profile_find_watch (karst_session_get_profile (session), "lives"), 3);
      g_assert_cmpmem (patched, PLAYFIELD_SIZE, screen, PLAYFIELD_SIZE);
      g_assert_cmpmem (patched + ATTRIBUTES, PLAYFIELD_SIZE / 8, screen + ATTRIBUTES,
                       PLAYFIELD_SIZE / 8);
    }
  g_assert_cmpint (n_light, >=, STROKES / 4);
}

static void
test_strokes (void)
{
  for (int level = 0; level < 5; level++)
    check_strokes (level);
}

static void
assert_same_screens (const KarstSession *found, const KarstSession *expected)
{
  g_assert_cmpmem (karst_machine_screen (karst_session_get_state (found)), KARST_SCREEN_SIZE,
                   karst_machine_screen (karst_session_get_state (expected)), KARST_SCREEN_SIZE);
}

/* A game that had the stroke from its start is the reference, with its markers and any sign. */
static void
test_stroke_on_the_minimap (gconstpointer has_sign)
{
  enum
  {
    FAR_COLUMN = 120,
    TYPING_TICKS = 40,
    LEAVING_TICKS = 12,
    READING_TICKS = 120,
  };
  g_autoptr (KarstProject) project = caves_new ();
  KarstLevel *level = &project->levels[0];

  caves_add_worker (level, FAR_COLUMN + 2, 5);
  if (has_sign)
    level->signs[level->n_signs++] =
        (KarstSign){ KARST_START_COLUMN, 0, "A sign of two lines, which hides half of the map" };

  g_autoptr (KarstSession) edited = start (project);
  const KarstMachineState *state = karst_session_get_state (edited);

  caves_fill (level, FAR_COLUMN, 2, 8, 4, ROCK);

  g_autoptr (KarstSession) reference = start (project);

  hold (edited, 0, TYPING_TICKS);
  hold (reference, 0, TYPING_TICKS);
  g_assert_cmpint (karst_builtin_get_game (state).sign, ==, GPOINTER_TO_INT (has_sign));

  const uint32_t frame = state->frame;

  karst_session_edit (edited, project);
  g_assert_cmpuint (state->frame - frame, <=, LIGHT_FRAMES);
  assert_same_screens (edited, reference);

  /* A poke has the whole screen drawn afresh. */
  karst_session_poke (edited,
                      karst_profile_find_watch (karst_session_get_profile (edited), "lives"),
                      watch (edited, "lives"));
  assert_same_screens (edited, reference);

  hold (edited, KEY_RIGHT, LEAVING_TICKS);
  hold (reference, KEY_RIGHT, LEAVING_TICKS);
  hold (edited, 0, READING_TICKS);
  hold (reference, 0, READING_TICKS);
  assert_same_screens (edited, reference);
}

/* Drawing a new life or the ending takes several ticks' time, but slows no play. */
static void
test_peak (void)
{
  enum
  {
    TICKS = 150
  };
  g_autoptr (KarstProject) project = caves_new ();
  g_autoptr (KarstSession) session = start (project);
  const KarstMachineState *state = karst_session_get_state (session);
  uint32_t heaviest = 0;

  hold (session, KEY_GIVEUP, 1);
  hold (session, KEY_DOWN, TICKS);
  g_assert_cmpint (karst_builtin_get_game (state).mode, ==, MODE_WON);
  for (int position = 1; position <= TICKS; position++)
    heaviest = MAX (heaviest, karst_session_get_tick (session, position)->tstates);
  g_assert_cmpuint (heaviest, >, 2 * KARST_FRAME_TSTATES);
  g_assert_cmpuint (karst_session_find_peak (session, TICKS), >, 0);
  g_assert_cmpuint (karst_session_find_peak (session, TICKS), <, 2 * KARST_FRAME_TSTATES);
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

/* The engine's own unpacking is the reference. */
static void
check_hasty_start (const KarstProject *project, KarstStart start)
{
  enum
  {
    TICKS = 12
  };
  g_autoptr (KarstTarget) target = karst_target_new (&project->target, NULL, NULL);
  g_autoptr (KarstSession) usual = karst_session_new (target, project, &start, NULL, NULL);

  start.is_hasty = true;

  g_autoptr (KarstSession) hasty = karst_session_new (target, project, &start, NULL, NULL);
  const KarstMachineState *expected = karst_session_get_state (usual),
                          *found = karst_session_get_state (hasty);

  g_assert_cmpuint (found->frame, <, expected->frame);
  hold (usual, KEY_RIGHT, TICKS);
  hold (hasty, KEY_RIGHT, TICKS);

  const Game expected_game = karst_builtin_get_game (expected),
             found_game = karst_builtin_get_game (found);

  g_assert_cmpmem (&found_game, sizeof (Game), &expected_game, sizeof (Game));
  g_assert_cmpmem (&found->memory[STAGE_AT], sizeof (Stage), &expected->memory[STAGE_AT],
                   sizeof (Stage));
  g_assert_cmpmem (karst_machine_screen (found), KARST_SCREEN_SIZE, karst_machine_screen (expected),
                   KARST_SCREEN_SIZE);
}

static void
test_hasty_start (void)
{
  g_autoptr (KarstProject) project = karst_example_new ();

  for (int level = 0; level < project->n_levels; level++)
    check_hasty_start (
        project, (KarstStart){ .level = level,
                               .machine = level % 2 ? KARST_MACHINE_48K : KARST_MACHINE_128K });
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/session/1000-rewinds-give-the-same-memory", test_rewind);
  g_test_add_func ("/session/edit-shows-at-once-and-survives-a-rewind", test_edit);
  g_test_add_func ("/session/an-edit-takes-no-time-from-the-clock", test_clock);
  g_test_add_func ("/session/a-new-tile-draws-only-its-row", test_tile_that_comes_and_goes);
  g_test_add_func ("/session/a-stroke-draws-only-its-rows-and-looks-the-same", test_strokes);
  g_test_add_data_func ("/session/a-stroke-keeps-the-minimap's-markers", GINT_TO_POINTER (false),
                        test_stroke_on_the_minimap);
  g_test_add_data_func ("/session/a-stroke-leaves-a-sign-alone", GINT_TO_POINTER (true),
                        test_stroke_on_the_minimap);
  g_test_add_func ("/session/a-hasty-start-gives-the-same-game", test_hasty_start);
  g_test_add_func ("/session/the-load-is-of-play-alone", test_peak);
  g_test_add_func ("/session/conditions", test_conditions);
  return g_test_run ();
}
