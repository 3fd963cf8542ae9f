/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/confirmation.h"

#include <string.h>

#include "analysis/cost.h"
#include "playtest/session.h"
#include "target/builtin.h"
#include "target/native.h"

#define TICKS_A_GLANCE 256 /* played between looks at the deadline */

/* A part of a route, for one machine to play. */
typedef struct
{
  const KarstProject *project;
  int index;
  const KarstDeadline *deadline;
  const uint8_t *keys;
  size_t n_ticks;
  const Game *from; /* NULL for the level's start */
  Game end;
  GError *error;
} Stretch;

static KarstConfirmation
judge_end (const Game *end, int index)
{
  const bool has_finished = end->mode == MODE_WON || end->level > index;

  return has_finished && end->cause == CAUSE_NONE ? KARST_CONFIRMED : KARST_REFUTED;
}

/* The last tick goes on into whatever follows the level, so it counts as an ordinary one. */
KarstConfirmation
karst_confirm_timed (const KarstProject *project, int index, const GByteArray *keys,
                     const KarstDeadline *deadline, double *seconds, GError **error)
{
  g_autoptr (KarstTarget) target =
      karst_target_new (&(KarstTargetChoice){ "", "", "" }, NULL, NULL);
  g_autoptr (KarstSession) session =
      karst_session_new (target, project, &(KarstStart){ .level = index }, NULL, error);

  if (session == NULL)
    return KARST_UNPLAYABLE;

  const KarstMachineState *state = karst_session_get_state (session);
  const uint64_t began = karst_machine_clock (state);

  for (guint i = 0; i < keys->len; i++)
    {
      if (karst_deadline_has_passed (deadline))
        return KARST_INTERRUPTED;
      *seconds =
          (double) (karst_machine_clock (state) - began + KARST_TICK_TSTATES) / KARST_CLOCK_HZ;
      karst_session_step (
          session, karst_profile_switches (karst_session_get_profile (session), keys->data[i]));
    }

  const Game end = karst_builtin_get_game (state);

  return judge_end (&end, index);
}

static gpointer
play_stretch (gpointer data)
{
  Stretch *stretch = data;
  const KarstStart start = { .level = stretch->index, .is_hasty = true };
  g_autoptr (KarstMachine) machine = karst_builtin_boot (stretch->project, &start, &stretch->error);

  if (machine == NULL)
    return GINT_TO_POINTER (KARST_UNPLAYABLE);
  if (stretch->from != NULL)
    karst_builtin_set_game (karst_machine_get_state (machine), stretch->from);
  for (size_t done = 0; done < stretch->n_ticks; done += TICKS_A_GLANCE)
    {
      if (karst_deadline_has_passed (stretch->deadline))
        return GINT_TO_POINTER (KARST_INTERRUPTED);
      if (!karst_builtin_run_rules (machine, stretch->keys + done,
                                    MIN (stretch->n_ticks - done, TICKS_A_GLANCE)))
        return GINT_TO_POINTER (KARST_REFUTED);
    }
  stretch->end = karst_builtin_get_game (karst_machine_get_state (machine));
  return GINT_TO_POINTER (KARST_CONFIRMED);
}

static Game
foresee (const KarstProject *project, int index, const uint8_t *keys, size_t n_ticks)
{
  KarstNative native;

  karst_native_start (&native, project, index, 0, AT_START);
  for (size_t i = 0; i < n_ticks; i++)
    karst_native_tick (&native, keys[i]);
  return native.game;
}

/* The two halves are played at once. The second begins where the host says that the first will end,
 * and counts only if it does. */
KarstConfirmation
karst_confirm_unseen (const KarstProject *project, int index, const GByteArray *keys,
                      const KarstDeadline *deadline, GError **error)
{
  const size_t half = keys->len / 2;
  const Game midway = foresee (project, index, keys->data, half);
  Stretch first = { project, index, deadline, keys->data, half, .from = NULL };
  Stretch second = {
    project, index, deadline, keys->data + half, keys->len - half, .from = &midway
  };
  GThread *thread = g_thread_new ("confirmation", play_stretch, &second);
  const KarstConfirmation of_first = GPOINTER_TO_INT (play_stretch (&first));
  const KarstConfirmation of_second = GPOINTER_TO_INT (g_thread_join (thread));

  g_clear_error (&second.error);
  if (first.error != NULL)
    g_propagate_error (error, first.error);
  if (of_first != KARST_CONFIRMED || of_second != KARST_CONFIRMED)
    return of_first != KARST_CONFIRMED ? of_first : of_second;
  return memcmp (&first.end, &midway, sizeof midway) == 0 ? judge_end (&second.end, index)
                                                          : KARST_REFUTED;
}
