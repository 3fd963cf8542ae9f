/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/proof.h"

#include <glib/gi18n.h>

#include "analysis/search.h"
#include "rules/host.h"
#include "target/builtin.h"
#include "target/cave.h"

#define TICKS_A_SECOND  25
#define MAX_COURT_GAMES 32

typedef struct
{
  const KarstProject *project;
  int index;
  Cave level;
  Game start;
  gint64 began, deadline;
  int *percent;
  GCancellable *cancellable;
} Prover;

static bool
may_go_on (const Prover *prover)
{
  const gint64 now = g_get_monotonic_time ();

  if (prover->percent != NULL && now < prover->deadline)
    g_atomic_int_set (prover->percent,
                      100 * (now - prover->began) / (prover->deadline - prover->began));
  return now < prover->deadline && !g_cancellable_is_cancelled (prover->cancellable);
}

/* A game in the court changes the level, so each is followed by a new survey and a new plan. */
static void
try_route (const Prover *prover, const KarstSurvey *first_survey, GArray *first_plan, int attempt,
           Game *state, GByteArray *keys)
{
  g_autoptr (GArray) plan = g_array_ref (first_plan);
  g_autoptr (KarstSurvey) later_survey = NULL;
  const KarstSurvey *survey = first_survey;
  KarstObstacle obstacle;

  for (int games = 0; games < MAX_COURT_GAMES && plan != NULL; games++)
    {
      if (!karst_search_plan (&prover->level, survey->charts[0], plan, attempt, state, keys)
          || state->mode == MODE_WON || !may_go_on (prover)
          || !karst_search_court (&prover->level, survey, attempt, state, keys))
        return;
      g_array_unref (plan);
      g_clear_pointer (&later_survey, karst_survey_free);
      survey = later_survey = karst_survey_new (&prover->level, state);
      plan = karst_plan_new (survey, state, &obstacle);
    }
}

static int
merit (const Game *state, const GByteArray *keys)
{
  return state->mode == MODE_WON ? G_MAXINT : state->rescued << 20 | (int) keys->len;
}

/* Plays the route on the Z80 build, and gives whether it finishes there with all lives. */
static gboolean
replay (const Prover *prover, KarstProof *proof, GError **error)
{
  g_autoptr (KarstTarget) target =
      karst_target_new (&(KarstTargetChoice){ "", "", "" }, NULL, NULL);
  g_autoptr (KarstSession) session = karst_session_new (
      target, prover->project, &(KarstStart){ .level = prover->index }, NULL, error);
  const GByteArray *keys = proof->route->keys;

  if (session == NULL)
    return FALSE;
  proof->lowest_fuel = prover->level.tank;
  for (guint i = 0; i < keys->len && !g_cancellable_is_cancelled (prover->cancellable); i++)
    {
      karst_session_step (
          session, karst_profile_switches (karst_target_get_profile (target), keys->data[i]));

      const KarstTick *tick = karst_session_get_tick (session, (int) i + 1);

      if (tick->level != prover->index)
        break;
      g_array_append_val (proof->trail, *tick);
      proof->lowest_fuel = MIN (proof->lowest_fuel, tick->fuel);
      proof->cell = (KarstCell){ tick->x / CELL_SIZE, tick->y / CELL_SIZE };
    }

  const Game end = karst_builtin_get_game (karst_session_get_state (session));

  return end.lives == FIRST_LIVES && (end.mode == MODE_WON || end.level > prover->index);
}

static void
search (const Prover *prover, const KarstSurvey *survey, GArray *plan, KarstProof *proof)
{
  g_autoptr (GError) error = NULL;
  Game best = prover->start;

  for (int attempt = 0; best.mode != MODE_WON && may_go_on (prover); attempt++)
    {
      g_autoptr (GByteArray) keys = g_byte_array_new ();
      Game state = prover->start;

      try_route (prover, survey, plan, attempt, &state, keys);
      if (merit (&state, keys) > merit (&best, proof->route->keys))
        {
          g_byte_array_unref (proof->route->keys);
          proof->route->keys = g_steal_pointer (&keys);
          best = state;
        }
    }

  const int seconds = (int) (proof->route->keys->len + TICKS_A_SECOND / 2) / TICKS_A_SECOND;

  if (replay (prover, proof, &error))
    {
      proof->verdict = KARST_PROVED;
      proof->summary = g_strdup_printf (_ ("The route takes %d:%02d, and its lowest fuel is %d"),
                                        seconds / 60, seconds % 60, proof->lowest_fuel);
    }
  else if (error != NULL)
    proof->summary = g_strdup_printf (_ ("It cannot be played: %s"), error->message);
  else
    proof->summary = g_strdup_printf (_ ("The best try rescued %d of %d and got to column %d"),
                                      best.rescued, prover->level.n_workers, best.ship_column);
}

KarstProof *
karst_proof_new (const KarstProject *project, int index, double seconds, int *percent,
                 GCancellable *cancellable)
{
  KarstProof *proof = g_new0 (KarstProof, 1);
  Prover prover = { project, index, .began = g_get_monotonic_time (), .cancellable = cancellable };

  prover.percent = percent;
  prover.deadline = prover.began + (gint64) (seconds * G_USEC_PER_SEC);
  karst_cave_init (&prover.level, project, index);
  prover.level.is_last = true;
  host_start (&prover.start, &prover.level, index, 0, 0);
  proof->verdict = KARST_UNDECIDED;
  proof->route = karst_script_new ();
  proof->trail = g_array_new (FALSE, FALSE, sizeof (KarstTick));

  g_autoptr (KarstSurvey) survey = karst_survey_new (&prover.level, &prover.start);
  KarstObstacle obstacle = survey->obstacles[0];
  g_autoptr (GArray) plan =
      survey->n_obstacles == 0 ? karst_plan_new (survey, &prover.start, &obstacle) : NULL;

  if (plan != NULL)
    {
      search (&prover, survey, plan, proof);
      return proof;
    }
  proof->cell = karst_obstacle_cell (&obstacle, &prover.level);
  if (survey->n_obstacles == 0 && survey->is_uncertain)
    proof->summary = g_strdup (_ ("Any route needs the pilot to cross a half-broken court"));
  else
    {
      proof->verdict = KARST_IMPOSSIBLE;
      proof->summary = karst_obstacle_describe (&obstacle, &prover.level);
    }
  return proof;
}

void
karst_proof_free (KarstProof *proof)
{
  g_free (proof->summary);
  karst_script_free (proof->route);
  g_array_unref (proof->trail);
  g_free (proof);
}

const char *
karst_verdict_id (KarstVerdict verdict)
{
  static const char *const ids[] = { "proved", "impossible", "undecided" };

  return ids[verdict];
}
