/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/route.h"

#include "analysis/search.h"

#define MAX_PLANS       48 /* in an attempt: one after each game in the court, and each death */
#define LONGEST_DELAY   32 /* ticks */
#define QUIET_ATTEMPTS  8
#define ATTEMPTS_A_PLAN 2 /* among enemies */

/* Later attempts set off later, and so find the enemies elsewhere. */
static bool
delay (KarstAttempt *attempt)
{
  const int ticks = karst_attempt_is_quiet (attempt) ? 0 : attempt->number % LONGEST_DELAY;

  for (int i = 0; i < ticks && attempt->state.mode == MODE_SHIP; i++)
    karst_attempt_press (attempt, 0);
  return attempt->state.mode != MODE_DYING;
}

/* Gives whether the plan has been followed to the dock or a death, and play goes on from there. */
static bool
follow (KarstAttempt *attempt, const KarstPlan *plan)
{
  if (plan == NULL || !delay (attempt) || !karst_search_plan (attempt, plan)
      || attempt->state.mode == MODE_WON)
    return false;
  if (attempt->state.mode == MODE_COURT)
    return karst_search_court (attempt, plan->network);

  attempt->state.lives = MOST_LIVES;
  karst_attempt_sit_out (attempt);
  return true;
}

/* A game in the court changes the level, which then needs an atlas of its own. */
static void
make_attempt (KarstAttempt *attempt, const KarstPlan *first_plan, int variety)
{
  g_autoptr (KarstAtlas) own_atlas = NULL;
  bool goes_on = follow (attempt, first_plan);

  for (int n_plans = 1; goes_on && n_plans < MAX_PLANS; n_plans++)
    {
      const KarstAtlas *atlas = own_atlas != NULL ? own_atlas : first_plan->network->atlas;

      if (!karst_atlas_suits (atlas, &attempt->state))
        {
          g_clear_pointer (&own_atlas, karst_atlas_free);
          atlas = own_atlas = karst_atlas_new (attempt->level, &attempt->state, attempt->deadline);
        }

      g_autoptr (KarstPlanner) planner =
          atlas != NULL
              ? karst_planner_new (atlas, &attempt->state, attempt->may_die, attempt->deadline)
              : NULL;
      g_autoptr (KarstPlan) plan =
          planner != NULL ? karst_planner_plan (planner, variety, attempt->deadline) : NULL;

      goes_on = follow (attempt, plan);
    }
}

static bool
got_further (const KarstAttempt *attempt, const KarstAttempt *best)
{
  if (attempt->state.mode == MODE_WON)
    return true;
  if (attempt->state.rescued != best->state.rescued)
    return attempt->state.rescued > best->state.rescued;
  return attempt->keys->len > best->keys->len;
}

bool
karst_route_find (const KarstPlanner *planner, KarstAttempt *best, int n_attempts)
{
  const bool is_quiet = karst_attempt_is_quiet (best);
  const int attempts_a_plan = is_quiet ? 1 : ATTEMPTS_A_PLAN;
  const guint n_given = best->keys->len;
  const Game start = best->state;
  g_autoptr (KarstPlan) plan = NULL;

  for (int i = 0; i < (is_quiet ? MIN (n_attempts, QUIET_ATTEMPTS) : n_attempts)
                  && best->state.mode != MODE_WON && !karst_deadline_has_passed (best->deadline);
       i++)
    {
      g_autoptr (GByteArray) keys =
          g_byte_array_append (g_byte_array_new (), best->keys->data, n_given);
      KarstAttempt attempt = { best->level, best->may_die, best->deadline, i, keys, start };

      if (i % attempts_a_plan == 0)
        {
          g_clear_pointer (&plan, karst_plan_free);
          plan = karst_planner_plan (planner, i / attempts_a_plan, best->deadline);
        }
      make_attempt (&attempt, plan, i / attempts_a_plan);
      if (got_further (&attempt, best))
        {
          g_byte_array_append (g_byte_array_set_size (best->keys, 0), keys->data, keys->len);
          best->state = attempt.state;
        }
    }
  return best->state.mode == MODE_WON;
}
