/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/proof.h"

#include <glib/gi18n.h>

#include "analysis/confirmation.h"
#include "analysis/ledger.h"
#include "analysis/route.h"
#include "analysis/survey.h"
#include "rules/host.h"
#include "target/cave.h"

#define SECONDS_A_MINUTE 60

/* A route is mended from this many ticks before it goes wrong, in this much of the time. */
#define MENDING_TICKS 48
#define MENDING_SHARE 0.1

typedef struct
{
  const KarstProject *project;
  int index;
  Cave level;
  Game start;
  KarstDeadline deadline;
  KarstDeadline mending_deadline;
  const KarstProof *earlier; /* or NULL */
  bool is_timed;
  const KarstSurvey *survey;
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
      proof->n_hits += (state.events & EVENT_HIT) != 0;
      proof->cell = (KarstCell){ tick.x / CELL_SIZE, tick.y / CELL_SIZE };
    }
}

static char *
describe_route (const Prover *prover)
{
  const KarstProof *proof = prover->proof;
  const int seconds = (int) (proof->seconds + 0.5);

  if (!prover->is_timed)
    return g_strdup (_ ("A route finishes it without losing a life"));
  if (prover->level.on_foot)
    return g_strdup_printf (_ ("The route takes %d:%02d"), seconds / SECONDS_A_MINUTE,
                            seconds % SECONDS_A_MINUTE);
  return g_strdup_printf (_ ("The route takes %d:%02d, and its lowest fuel is %d"),
                          seconds / SECONDS_A_MINUTE, seconds % SECONDS_A_MINUTE,
                          proof->lowest_fuel);
}

static KarstConfirmation
play_route (const Prover *prover, GError **error)
{
  const GByteArray *keys = prover->proof->route->keys;

  if (!prover->is_timed)
    return karst_confirm_unseen (prover->project, prover->index, keys, &prover->deadline, error);
  return karst_confirm_timed (prover->project, prover->index, keys, &prover->deadline,
                              &prover->proof->seconds, error);
}

static void
confirm_on_z80 (const Prover *prover)
{
  g_autoptr (GError) error = NULL;

  trace_route (prover);
  switch (play_route (prover, &error))
    {
    case KARST_CONFIRMED:
      conclude (prover, KARST_PROVED, describe_route (prover));
      break;
    case KARST_REFUTED:
      conclude (prover, KARST_UNDECIDED,
                g_strdup (_ ("A route was found, but it fails on the Spectrum")));
      break;
    case KARST_INTERRUPTED:
      conclude (prover, KARST_UNDECIDED,
                g_strdup (_ ("A route was found, but there was no time left to play it")));
      break;
    case KARST_UNPLAYABLE:
      prover->proof->is_unplayable = true;
      conclude (prover, KARST_UNDECIDED,
                g_strdup_printf (_ ("It cannot be played: %s"), error->message));
      break;
    }
}

static KarstAttempt
begin_attempt (const Prover *prover, GByteArray *keys)
{
  return (KarstAttempt){ .level = &prover->level,
                         .deadline = &prover->deadline,
                         .keys = g_byte_array_set_size (keys, 0),
                         .state = prover->start };
}

/* The ticks in which the route wins, or 0. One that has begun to scrape the walls still wins, but
 * is not one to show. */
static guint
count_winning_ticks (const KarstProof *earlier, const Cave *level)
{
  const GByteArray *keys = earlier->route->keys;
  guint n_ticks = 0;
  int n_hits = 0;
  Game state;

  host_start (&state, level, 0, 0, AT_START);
  for (; n_ticks < keys->len && state.mode < MODE_DYING; n_ticks++)
    {
      host_tick (&state, level, keys->data[n_ticks]);
      n_hits += (state.events & EVENT_HIT) != 0;
    }
  return state.mode == MODE_WON && n_hits <= earlier->n_hits ? n_ticks : 0;
}

/* The ticks for which the earlier route still goes where it went, unhurt. */
static guint
count_sound_ticks (const Prover *prover)
{
  const GByteArray *keys = prover->earlier->route->keys;
  Game state = prover->start;

  for (guint i = 0; i < keys->len; i++)
    {
      const KarstTick *was = &g_array_index (prover->earlier->trail, KarstTick, i);

      host_tick (&state, &prover->level, keys->data[i]);

      const KarstTick is = locate_player (&state, prover->index);

      if ((state.events & (EVENT_HIT | EVENT_DEATH)) || is.x != was->x || is.y != was->y)
        return i;
    }
  return keys->len;
}

static bool
can_plan_from (const Cave *level, const Game *state)
{
  return !state->hold
         && (level->on_foot ? ask_heeds_keys (&state->pilot) : state->mode == MODE_SHIP);
}

/* A route that goes as it did and yet does not win has missed a new goal, and is not worth mending.
 */
static bool
mend_route (const Prover *prover)
{
  const GByteArray *keys = prover->earlier->route->keys;
  const guint n_sound = count_sound_ticks (prover);
  KarstAttempt attempt = begin_attempt (prover, prover->proof->route->keys);
  Game state = prover->start;
  guint n_kept = 0;

  for (guint i = 0; n_sound < keys->len && i + MENDING_TICKS < n_sound; i++)
    {
      host_tick (&state, &prover->level, keys->data[i]);
      if (can_plan_from (&prover->level, &state))
        {
          attempt.state = state;
          n_kept = i + 1;
        }
    }
  if (n_kept == 0)
    return false;

  attempt.deadline = &prover->mending_deadline;
  g_byte_array_append (attempt.keys, keys->data, n_kept);

  const bool suits = karst_atlas_suits (prover->survey->atlas, &attempt.state);
  g_autoptr (KarstAtlas) own =
      suits ? NULL : karst_atlas_new (&prover->level, &attempt.state, attempt.deadline);
  const KarstAtlas *atlas = suits ? prover->survey->atlas : own;
  g_autoptr (KarstPlanner) planner =
      atlas != NULL ? karst_planner_new (atlas, &attempt.state, false, attempt.deadline) : NULL;

  if (planner != NULL && karst_route_find (planner, &attempt, 1))
    return true;
  g_byte_array_set_size (attempt.keys, 0);
  return false;
}

static void
seek_route (const Prover *prover, const KarstPlanner *planner)
{
  KarstAttempt best = begin_attempt (prover, prover->proof->route->keys);

  if (karst_route_find (planner, &best, G_MAXINT))
    {
      confirm_on_z80 (prover);
      return;
    }
  trace_route (prover);
  conclude (prover, KARST_UNDECIDED,
            g_strdup_printf (_ ("The best try rescued %d of %d and got to column %d"),
                             best.state.rescued, prover->level.n_workers,
                             locate_player (&best.state, 0).x / CELL_SIZE - 1));
}

static bool
is_enough (const KarstLedger *needs, KarstThings saved)
{
  return karst_ledger_get (needs, saved, KARST_NODE_FIRST) < KARST_FAR;
}

/* A worker without whom the needs would be met, or else the last of several. */
static int
blame_goal (const KarstLedger *needs, KarstThings workers)
{
  KarstThings excused = 0;

  for (KarstThings left = workers; left != 0; left &= left - 1)
    if (is_enough (needs, left & -left))
      return karst_things_first (left);
  for (KarstThings left = workers; left != 0; left &= left - 1)
    if (is_enough (needs, excused |= left & -left))
      return karst_things_first (left);
  return KARST_GOAL_EXIT;
}

/* Gives whether it can be shown that no order of play finishes the level. The workers about whom
 * the atlas proves nothing cannot be held against it. */
static bool
rule_out (const Prover *prover, KarstLives lives, int *goal)
{
  g_autoptr (KarstNetwork) network = karst_network_new (prover->survey->atlas, &prover->start,
                                                        (KarstNetworkTerms){ .lives = lives });
  const KarstWiring *wiring = &network->atlas->wiring;
  const KarstThings workers = wiring->workers & ~prover->survey->doubts.goals.things;
  const KarstLedgerTerms terms = {
    .sense = KARST_HOMEWARD,
    .counted = karst_ledger_afford (network, workers, wiring->cans, KARST_CAN_BUDGET),
    .wanted = workers,
    .other_cans_fill = true,
  };
  g_autoptr (KarstLedger) needs =
      prover->survey->doubts.is_total ? NULL : karst_ledger_new (network, terms, &prover->deadline);

  if (needs == NULL || is_enough (needs, 0))
    return false;
  *goal = blame_goal (needs, workers);
  return true;
}

static char *
point_at (const Prover *prover, const KarstObstacle *obstacle)
{
  prover->proof->cell = karst_goal_cell (obstacle->goal, &prover->survey->atlas->wiring);
  return karst_obstacle_describe (obstacle, &prover->level);
}

/* The atlas allows more than the game does, so only play can show that more lives would help. */
static void
weigh_more_lives (const Prover *prover, const KarstObstacle *obstacle)
{
  g_autofree char *reason = point_at (prover, obstacle);
  g_autoptr (GByteArray) keys = g_byte_array_new ();
  g_autoptr (KarstPlanner) planner =
      karst_planner_new (prover->survey->atlas, &prover->start, true, &prover->deadline);
  KarstAttempt attempt = begin_attempt (prover, keys);
  KarstObstacle final = { .cause = KARST_AT_A_PRICE };

  attempt.may_die = true;
  if (planner != NULL && karst_route_find (planner, &attempt, G_MAXINT))
    conclude (prover, KARST_NEEDS_A_LIFE, g_steal_pointer (&reason));
  else if (planner == NULL && rule_out (prover, KARST_LIVES_MANY, &final.goal))
    conclude (prover, KARST_IMPOSSIBLE, point_at (prover, &final));
  else
    conclude (prover, KARST_UNDECIDED,
              g_strdup_printf (_ ("%s, and it is not known whether more lives would do"), reason));
}

static const char *
explain_doubt (const Prover *prover)
{
  if (karst_deadline_has_passed (&prover->deadline))
    return _ ("There was no time to find a route");
  if (prover->survey->doubts.is_total)
    return _ ("No route was found, unless by a trick such as holding a door open");
  if (prover->survey->doubts.goals.things != 0)
    return _ ("No route was found, unless the pilot can cross a half-broken court");
  return _ ("No route was found, and none can be ruled out");
}

static void
seek_afresh (const Prover *prover)
{
  g_autoptr (KarstPlanner) planner =
      karst_planner_new (prover->survey->atlas, &prover->start, false, &prover->deadline);
  KarstObstacle obstacle = { .cause = KARST_ONE_TOO_MANY };

  if (planner != NULL)
    seek_route (prover, planner);
  else if (rule_out (prover, KARST_LIVES_ONE, &obstacle.goal))
    weigh_more_lives (prover, &obstacle);
  else
    conclude (prover, KARST_UNDECIDED, g_strdup (explain_doubt (prover)));
}

static void
judge (Prover *prover)
{
  g_autoptr (KarstSurvey) survey =
      karst_survey_new (&prover->level, &prover->start, prover->deadline.cancellable);

  prover->survey = survey;
  if (survey == NULL)
    conclude (prover, KARST_UNDECIDED, g_strdup (_ ("There was no time to find a route")));
  else if (karst_survey_is_hopeless (survey))
    conclude (prover, KARST_IMPOSSIBLE, point_at (prover, &survey->obstacles[0]));
  else if (survey->n_obstacles > 0)
    weigh_more_lives (prover, &survey->obstacles[0]);
  else if (prover->earlier != NULL && mend_route (prover))
    {
      prover->proof->origin = KARST_ROUTE_MENDED;
      confirm_on_z80 (prover);
    }
  else
    seek_afresh (prover);
  prover->survey = NULL;
}

static KarstProof *
prove (Prover *prover)
{
  KarstProof *proof = prover->proof = g_atomic_rc_box_new0 (KarstProof);

  karst_proof_get_subject (prover->project, prover->index, &prover->level);
  host_start (&prover->start, &prover->level, prover->index, 0, AT_START);
  proof->cell = karst_spot_cell (karst_spot_of_ship (&prover->start));
  proof->route = karst_script_new ();
  proof->trail = g_array_new (FALSE, FALSE, sizeof (KarstTick));

  const guint n_winning =
      prover->earlier != NULL ? count_winning_ticks (prover->earlier, &prover->level) : 0;

  if (n_winning > 0)
    {
      g_byte_array_append (proof->route->keys, prover->earlier->route->keys->data, n_winning);
      proof->origin = KARST_ROUTE_KEPT;
      confirm_on_z80 (prover);
    }
  else
    judge (prover);
  return proof;
}

void
karst_proof_get_subject (const KarstProject *project, int index, Cave *level)
{
  karst_cave_init (level, project, index);
  level->is_last = true;
}

KarstProof *
karst_proof_new (const KarstProject *project, int index, double seconds, int *percent,
                 GCancellable *cancellable)
{
  return prove (&(Prover){
      .project = project,
      .index = index,
      .deadline = karst_deadline_in (seconds, percent, cancellable),
      .is_timed = true,
  });
}

KarstProof *
karst_proof_renew (const KarstProject *project, int index, const KarstProof *earlier,
                   double seconds, GCancellable *cancellable)
{
  return prove (&(Prover){
      .project = project,
      .index = index,
      .deadline = karst_deadline_in (seconds, NULL, cancellable),
      .mending_deadline = karst_deadline_in (seconds * MENDING_SHARE, NULL, cancellable),
      .earlier = earlier,
  });
}

KarstProof *
karst_proof_ref (KarstProof *proof)
{
  return g_atomic_rc_box_acquire (proof);
}

static void
clear_proof (gpointer data)
{
  KarstProof *proof = data;

  g_free (proof->summary);
  karst_script_free (proof->route);
  g_array_unref (proof->trail);
}

void
karst_proof_unref (KarstProof *proof)
{
  g_atomic_rc_box_release_full (proof, clear_proof);
}
