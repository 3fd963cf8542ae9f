/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The example game, which is the first thing that a designer opens. */

#include "analysis/confirmation.h"
#include "analysis/problems.h"
#include "formats/project/example.h"
#include "model/script.h"
#include "target/native.h"

#define TICKS_A_SECOND 25
#define LEAST_TICKS    (6 * 60 * TICKS_A_SECOND)
#define WAITING_TICKS  (10 * TICKS_A_SECOND)

/* A replay that fails is a problem too. */
static void
test_problems (void)
{
  g_autoptr (KarstProject) project = karst_example_new ();
  g_autoptr (KarstTarget) target = karst_target_new (&project->target, NULL, NULL);

  for (int index = 0; index < project->n_levels; index++)
    {
      g_autoptr (KarstSurvey) survey = karst_survey_level (project, index);
      g_autoptr (GArray) problems = karst_problems_find (project, index, target, survey);

      if (problems->len > 0)
        g_test_fail_printf ("level %d: %s", index + 1,
                            g_array_index (problems, KarstProblem, 0).message);
    }
}

static void
test_routes (void)
{
  g_autoptr (KarstProject) project = karst_example_new ();
  guint n_ticks = 0;

  for (int index = 0; index < project->n_levels; index++)
    {
      g_autoptr (KarstScript) route =
          karst_script_parse (project->levels[index].replays[0].script, NULL);
      KarstNative native;

      karst_native_start (&native, project, index, 0, AT_START);
      for (guint i = 0; i < route->keys->len; i++)
        {
          karst_native_tick (&native, route->keys->data[i]);
          g_assert_false (native.game.events & EVENT_DEATH);
        }
      g_assert_true (native.game.level > index || native.game.mode == MODE_WON);
      n_ticks += route->keys->len;
    }
  g_assert_cmpuint (n_ticks, >=, LEAST_TICKS);
}

/* Between them the routes work doors, walk, climb and play the court. */
static void
test_confirmation (void)
{
  g_autoptr (KarstProject) project = karst_example_new ();
  const KarstDeadline never = karst_deadline_never (NULL);

  for (int index = 0; index < project->n_levels; index++)
    {
      g_autoptr (KarstScript) route =
          karst_script_parse (project->levels[index].replays[0].script, NULL);
      GByteArray *keys = route->keys;

      g_assert_cmpint (karst_confirm_unseen (project, index, keys, &never, NULL), ==,
                       KARST_CONFIRMED);
      g_byte_array_set_size (keys, keys->len - 1);
      g_assert_cmpint (karst_confirm_unseen (project, index, keys, &never, NULL), ==,
                       KARST_REFUTED);
    }
}

static void
assert_can_wait (KarstNative *native)
{
  for (int i = 0; i < WAITING_TICKS; i++)
    {
      karst_native_tick (native, 0);
      g_assert_false (native->game.events & (EVENT_HIT | EVENT_DEATH));
    }
}

static void
test_waiting (void)
{
  g_autoptr (KarstProject) project = karst_example_new ();

  for (int index = 0; index < project->n_levels; index++)
    for (int checkpoint = 0; checkpoint <= project->levels[index].n_checkpoints; checkpoint++)
      {
        KarstNative native;

        g_test_message ("level %d, checkpoint %d", index + 1, checkpoint);
        karst_native_start (&native, project, index, 0, AT_START);
        native.game.checkpoint = checkpoint;
        karst_native_tick (&native, KEY_GIVEUP);
        g_assert_cmpint (native.game.mode, ==, MODE_DYING);
        while (native.game.hold != HOLD_NONE)
          karst_native_tick (&native, 0);
        assert_can_wait (&native);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/example/has-no-problems", test_problems);
  g_test_add_func ("/example/routes-finish-and-last-six-minutes", test_routes);
  g_test_add_func ("/example/routes-are-confirmed-only-if-whole", test_confirmation);
  g_test_add_func ("/example/a-new-life-can-wait-ten-seconds", test_waiting);
  return g_test_run ();
}
