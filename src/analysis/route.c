/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/route.h"

#include "analysis/search.h"

#define MAX_COURT_GAMES 32
#define LONGEST_DELAY   32 /* ticks */

/* With no enemy to be somewhere else next time, attempts differ too little to make more. */
#define QUIET_ATTEMPTS 8

/* Later attempts set off later, and so find the enemies elsewhere. */
static bool
delay (KarstAttempt *attempt)
{
  for (int i = 0; i < attempt->number % LONGEST_DELAY && attempt->state.mode == MODE_SHIP; i++)
    karst_attempt_press (attempt, 0);
  return attempt->state.mode != MODE_DYING;
}

/* Gives whether the plan ended in the court, and the way on from there is now open. */
static bool
follow (KarstAttempt *attempt, const KarstAtlas *atlas, const GArray *plan)
{
  return delay (attempt) && karst_search_plan (attempt, atlas->charts[0], plan)
         && !karst_attempt_succeeds_in (attempt, &attempt->state)
         && karst_search_court (attempt, atlas);
}

/* A game in the court has changed the level, so it is charted and planned afresh. */
static bool
go_on_from_court (KarstAttempt *attempt)
{
  if (karst_deadline_has_passed (attempt->deadline))
    return false;

  g_autoptr (KarstAtlas) atlas = karst_atlas_new (attempt->level, &attempt->state);
  g_autoptr (KarstNeeds) needs =
      karst_needs_new (atlas, &attempt->state, attempt->errand, attempt->deadline);
  g_autoptr (GArray) plan =
      needs->are_met ? karst_plan_new (needs, &attempt->state, attempt->deadline) : NULL;

  return plan != NULL && follow (attempt, atlas, plan);
}

static void
make_attempt (KarstAttempt *attempt, const KarstAtlas *atlas, const GArray *plan)
{
  bool left_court = follow (attempt, atlas, plan);

  for (int games = 1; left_court && games < MAX_COURT_GAMES; games++)
    left_court = go_on_from_court (attempt);
}

static bool
got_further (const KarstAttempt *attempt, const Game *best, const GByteArray *best_keys)
{
  if (attempt->state.rescued != best->rescued)
    return attempt->state.rescued > best->rescued;
  return attempt->keys->len > best_keys->len;
}

static bool
has_enemies (const Cave *level, const Game *state)
{
  for (int i = 0; i < MAX_ENEMIES; i++)
    if (state->enemies[i].flags & ENEMY_ALIVE)
      return true;
  return level->boss_pace != 0;
}

bool
karst_route_find (const KarstNeeds *needs, const KarstDeadline *deadline, Game *state,
                  GByteArray *keys)
{
  g_autoptr (GArray) plan = karst_plan_new (needs, state, deadline);
  const Cave *level = &needs->atlas->charts[0]->level;
  const int n_attempts = has_enemies (level, state) ? G_MAXINT : QUIET_ATTEMPTS;
  const Game start = *state;

  for (int i = 0; plan != NULL && i < n_attempts && !karst_deadline_has_passed (deadline); i++)
    {
      g_autoptr (GByteArray) tried = g_byte_array_new ();
      KarstAttempt attempt = { level, needs->errand, deadline, i, tried, start };

      make_attempt (&attempt, needs->atlas, plan);

      const bool is_done = karst_attempt_succeeds_in (&attempt, &attempt.state);

      if (is_done || got_further (&attempt, state, keys))
        {
          g_byte_array_append (g_byte_array_set_size (keys, 0), tried->data, tried->len);
          *state = attempt.state;
        }
      if (is_done)
        return true;
    }
  return false;
}
