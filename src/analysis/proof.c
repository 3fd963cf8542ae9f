/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/proof.h"

#include <glib/gi18n.h>

#include "analysis/cost.h"
#include "analysis/route.h"
#include "analysis/survey.h"
#include "rules/host.h"
#include "target/builtin.h"
#include "target/cave.h"

#define SECONDS_A_MINUTE 60

typedef struct
{
  const KarstProject *project;
  int index;
  Cave level;
  Game start;
  KarstDeadline deadline;
  const KarstAtlas *atlas;
  KarstProof *proof;
} Prover;

static void
conclude (const Prover *prover, KarstVerdict verdict, char *summary)
{
  prover->proof->verdict = verdict;
  prover->proof->summary = summary;
}

static KarstTick
locate_player (const Game *state, int index)
{
  const bool on_foot = ask_is_on_foot (state);
  const int left = on_foot ? state->pilot.x : state->ship_column * CELL_SIZE;

  return (KarstTick){
    .level = index,
    .x = (left + CELL_SIZE) % RING_PIXELS,
    .y = on_foot ? state->pilot.y + CELL_SIZE : state->altitude + CELL_SIZE / 2,
  };
}

static void
trace_route (const Prover *prover)
{
  KarstProof *proof = prover->proof;
  Game state = prover->start;

  proof->lowest_fuel = state.fuel;
  for (guint i = 0; i < proof->route->keys->len; i++)
    {
      host_tick (&state, &prover->level, proof->route->keys->data[i]);

      const KarstTick tick = locate_player (&state, prover->index);

      g_array_append_val (proof->trail, tick);
      proof->lowest_fuel = MIN (proof->lowest_fuel, state.fuel);
      proof->cell = (KarstCell){ tick.x / CELL_SIZE, tick.y / CELL_SIZE };
    }
}

/* Times the route too. Its last tick goes on into whatever follows the level, so that one counts as
 * an ordinary tick. Gives whether there was time for it all. */
static bool
play_route (const Prover *prover, KarstSession *session)
{
  const GByteArray *keys = prover->proof->route->keys;
  const uint64_t began = karst_machine_clock (karst_session_get_state (session));

  for (guint i = 0; i < keys->len; i++)
    {
      const uint64_t now = karst_machine_clock (karst_session_get_state (session));

      if (karst_deadline_has_passed (&prover->deadline))
        return false;
      prover->proof->seconds = (double) (now - began + KARST_TICK_TSTATES) / KARST_CLOCK_HZ;
      karst_session_step (
          session, karst_profile_switches (karst_session_get_profile (session), keys->data[i]));
    }
  return true;
}

static bool
has_finished_unharmed (const Prover *prover, const KarstSession *session)
{
  const Game end = karst_builtin_get_game (karst_session_get_state (session));

  return end.lives == prover->start.lives && (end.mode == MODE_WON || end.level > prover->index);
}

static char *
describe_route (const KarstProof *proof)
{
  const int seconds = (int) (proof->seconds + 0.5);

  return g_strdup_printf (_ ("The route takes %d:%02d, and its lowest fuel is %d"),
                          seconds / SECONDS_A_MINUTE, seconds % SECONDS_A_MINUTE,
                          proof->lowest_fuel);
}

static void
confirm_on_z80 (const Prover *prover)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (KarstTarget) target =
      karst_target_new (&(KarstTargetChoice){ "", "", "" }, NULL, NULL);
  g_autoptr (KarstSession) session = karst_session_new (
      target, prover->project, &(KarstStart){ .level = prover->index }, NULL, &error);

  if (session == NULL)
    conclude (prover, KARST_UNDECIDED,
              g_strdup_printf (_ ("It cannot be played: %s"), error->message));
  else if (!play_route (prover, session))
    conclude (prover, KARST_UNDECIDED,
              g_strdup (_ ("A route was found, but there was no time left to play it")));
  else if (!has_finished_unharmed (prover, session))
    conclude (prover, KARST_UNDECIDED,
              g_strdup (_ ("A route was found, but it fails on the Spectrum")));
  else
    conclude (prover, KARST_PROVED, describe_route (prover->proof));
}

static void
seek_route (const Prover *prover, const KarstNeeds *needs)
{
  Game end = prover->start;
  const bool found =
      needs->are_met
      && karst_route_find (needs, &prover->deadline, &end, prover->proof->route->keys);

  trace_route (prover);
  if (found)
    confirm_on_z80 (prover);
  else
    conclude (prover, KARST_UNDECIDED,
              g_strdup_printf (_ ("The best try rescued %d of %d and got to column %d"),
                               end.rescued, prover->level.n_workers, end.ship_column));
}

/* Plays a life that has only @goal left to do. */
static bool
can_reach (const Prover *prover, int goal)
{
  const KarstErrand errand = goal == KARST_GOAL_EXIT ? KARST_ERRAND_FINISH : KARST_ERRAND_TOUCH;
  g_autoptr (GByteArray) keys = g_byte_array_new ();
  Game state = prover->start;

  state.workers_saved = prover->level.all_workers & ~(1 << goal);

  g_autoptr (KarstNeeds) needs = karst_needs_new (prover->atlas, &state, errand, &prover->deadline);

  return needs->are_met && karst_route_find (needs, &prover->deadline, &state, keys);
}

static bool
can_reach_each_goal (const Prover *prover)
{
  for (int worker = 0; worker < prover->level.n_workers; worker++)
    if (!can_reach (prover, worker))
      return false;
  return can_reach (prover, KARST_GOAL_EXIT);
}

/* The charts allow more than the game does, so only play can show that more lives would help. */
static void
weigh_obstacle (const Prover *prover, const KarstObstacle *obstacle)
{
  g_autofree char *reason = karst_obstacle_describe (obstacle);

  prover->proof->cell = karst_goal_cell (obstacle->goal, &prover->level);
  if (karst_obstacle_is_final (obstacle))
    conclude (prover, KARST_IMPOSSIBLE, g_steal_pointer (&reason));
  else if (can_reach_each_goal (prover))
    conclude (prover, KARST_NEEDS_A_LIFE, g_steal_pointer (&reason));
  else
    conclude (prover, KARST_UNDECIDED,
              g_strdup_printf (_ ("%s, and it is not known whether more lives would do"), reason));
}

static bool
fall_short (const KarstNeeds *needs)
{
  return needs->is_settled && !needs->are_met;
}

static void
blame_worker (const Prover *prover, const KarstNeeds *needs, const Game *state)
{
  weigh_obstacle (prover,
                  &(KarstObstacle){ karst_needs_blame_worker (needs, state), KARST_ONE_TOO_MANY });
}

/* The workers about whom the charts prove nothing cannot be held against the level. */
static void
weigh_without_uncertain (const Prover *prover)
{
  Game state = prover->start;

  state.workers_saved = prover->atlas->uncertain_workers;

  g_autoptr (KarstNeeds) needs =
      karst_needs_new (prover->atlas, &state, KARST_ERRAND_FINISH, &prover->deadline);

  if (fall_short (needs))
    blame_worker (prover, needs, &state);
  else
    conclude (prover, KARST_UNDECIDED,
              g_strdup (_ ("No route was found, unless the pilot can cross a half-broken court")));
}

static void
give_up (const Prover *prover)
{
  conclude (prover, KARST_UNDECIDED,
            g_strdup (_ ("No route was found without the level’s doors, fuel cans and checkpoints, "
                         "or wholly on foot")));
}

static void
judge (const Prover *prover, const KarstSurvey *survey)
{
  if (prover->level.on_foot)
    {
      give_up (prover);
      return;
    }
  if (survey->n_obstacles > 0)
    {
      weigh_obstacle (prover, &survey->obstacles[0]);
      return;
    }

  g_autoptr (KarstNeeds) needs =
      karst_needs_new (prover->atlas, &prover->start, KARST_ERRAND_FINISH, &prover->deadline);

  if (!fall_short (needs))
    seek_route (prover, needs);
  else if (survey->is_partial)
    give_up (prover);
  else if (prover->atlas->uncertain_workers != 0)
    weigh_without_uncertain (prover);
  else
    blame_worker (prover, needs, &prover->start);
}

KarstProof *
karst_proof_new (const KarstProject *project, int index, double seconds, int *percent,
                 GCancellable *cancellable)
{
  KarstProof *proof = g_new0 (KarstProof, 1);
  Prover prover = {
    .project = project,
    .index = index,
    .deadline = karst_deadline_in (seconds, percent, cancellable),
    .proof = proof,
  };

  karst_cave_init (&prover.level, project, index);
  prover.level.is_last = true;
  host_start (&prover.start, &prover.level, index, 0, AT_START);
  proof->cell = karst_spot_cell (karst_spot_of_ship (&prover.start));
  proof->route = karst_script_new ();
  proof->trail = g_array_new (FALSE, FALSE, sizeof (KarstTick));

  g_autoptr (KarstSurvey) survey = karst_survey_new (&prover.level, &prover.start);

  prover.atlas = survey->atlas;
  judge (&prover, survey);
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
