/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/court-goal.h"

#include "analysis/trips.h"

struct KarstCourtGoal
{
  const KarstAtlas *atlas;
  KarstTrips *trips;
  KarstHaul wanted;
};

/* Trusting that the pilot can do what it could with every tile broken. */
static void
add_trips (const KarstCourtGoal *goal, int phase, int spot, KarstHaul *found)
{
  const KarstAtlas *atlas = goal->atlas;

  if (atlas->pad_at[spot] == KARST_NOWHERE || !(atlas->charts->pads[spot] & 1U << phase))
    return;

  const GArray *trips = karst_trips_from (goal->trips, atlas->pad_at[spot], phase);

  for (guint i = 0; i < trips->len; i++)
    {
      found->things |= g_array_index (trips, KarstTrip, i).things;
      found->switches |= g_array_index (trips, KarstTrip, i).phase ^ phase;
    }
}

/* The workers, keys, switches and exit that the ship can get to from @state, fuel aside. */
static KarstHaul
look_round (const KarstCourtGoal *goal, const Game *state)
{
  const KarstWiring *wiring = &goal->atlas->wiring;
  const KarstWorld world = karst_wiring_read (wiring, state);
  g_autofree KarstSpotFacts *chart = karst_chart_new (wiring, state);
  bool reached[KARST_SPOTS] = { false };
  KarstHaul found = { 0 };

  reached[karst_spot_of_ship (state)] = true;
  karst_chart_flood (chart, 0, reached);
  for (int spot = 0; spot < KARST_SPOTS; spot++)
    if (reached[spot])
      {
        karst_haul_add (&found, &(KarstHaul){ chart[spot].finds, chart[spot].switches, 0,
                                              chart[spot].flags & KARST_SPOT_EXIT });
        add_trips (goal, world.phase | KARST_PHASE_COURT, spot, &found);
      }
  found.things &= ~(world.things | wiring->cans);
  return found;
}

KarstCourtGoal *
karst_court_goal_new (const KarstNetwork *network, const Game *docked)
{
  KarstCourtGoal *goal = g_new (KarstCourtGoal, 1);
  Game played = *docked;

  goal->atlas = network->atlas;
  goal->trips = karst_trips_new (network->districts);
  ask_break_court (&goal->atlas->wiring.level, &played);
  goal->wanted = look_round (goal, &played);
  return goal;
}

void
karst_court_goal_free (KarstCourtGoal *goal)
{
  karst_trips_free (goal->trips);
  g_free (goal);
}

bool
karst_court_goal_is_met (const KarstCourtGoal *goal, const Game *state)
{
  const KarstHaul found = look_round (goal, state);

  return karst_haul_compare (&found, &goal->wanted) == 0;
}
