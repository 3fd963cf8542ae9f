/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "simulation/itinerary.h"

#define MOST_DETOURS 2 /* on a leg */
#define MOST_GUNNERS 8
#define LEG_REWARD   (4 * KARST_GUIDE_COLUMN)

GHashTable *
karst_gunners_new (void)
{
  return g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) karst_gunner_free);
}

KarstItinerary
karst_itinerary_begin (KarstNavigator *navigator, const Cave *level, GHashTable *gunners)
{
  return (KarstItinerary){
    .navigator = navigator, .level = level, .gunners = gunners, .minds_fuel = true
  };
}

const KarstLeg *
karst_itinerary_get_leg (const KarstItinerary *itinerary)
{
  return itinerary->detour != NULL ? karst_plan_leg (itinerary->detour, 0)
                                   : karst_plan_leg (itinerary->plan, itinerary->leg);
}

static void
go_to_leg (KarstItinerary *itinerary, guint leg)
{
  itinerary->leg = leg;
  itinerary->n_detours = 0;
  itinerary->stage++;
  if (leg == itinerary->plan->legs->len)
    itinerary->plan = NULL;
}

static void
adopt (KarstItinerary *itinerary, const KarstPlan *plan, const Game *state)
{
  itinerary->plan = plan;
  itinerary->detour = NULL;
  itinerary->has_begun = true;
  itinerary->gunner = g_hash_table_lookup (itinerary->gunners, plan);
  if (itinerary->gunner == NULL)
    {
      if (g_hash_table_size (itinerary->gunners) == MOST_GUNNERS)
        g_hash_table_remove_all (itinerary->gunners);
      itinerary->gunner = karst_gunner_new (plan);
      g_hash_table_insert (itinerary->gunners, (gpointer) plan, itinerary->gunner);
    }
  go_to_leg (itinerary, karst_plan_pass_legs (plan, 0, state));
}

static bool
ends_detour (const KarstItinerary *itinerary, const Game *state)
{
  const KarstWiring *wiring = &itinerary->detour->network->atlas->wiring;

  return state->hold == HOLD_REFILL
         || (karst_wiring_read (wiring, state).things & karst_itinerary_get_leg (itinerary)->thing);
}

/* A new life begins in the ship with a full tank, so a trip on foot or to a station is void. */
static void
begin_life (KarstItinerary *itinerary)
{
  const KarstLeg *leg = karst_plan_leg (itinerary->plan, itinerary->leg);

  itinerary->detour = NULL;
  go_to_leg (itinerary, itinerary->leg);
  if (leg->is_on_foot != itinerary->level->on_foot || leg->kind == KARST_LEG_REFILL)
    itinerary->plan = NULL;
}

void
karst_itinerary_follow (KarstItinerary *itinerary, const Game *state)
{
  if (state->events & (EVENT_NEW_LIFE | EVENT_REFILL))
    itinerary->minds_fuel = true;
  if (itinerary->plan == NULL)
    return;
  if (state->events & EVENT_NEW_LIFE)
    {
      begin_life (itinerary);
      return;
    }
  if (itinerary->detour != NULL && ends_detour (itinerary, state))
    {
      itinerary->detour = NULL;
      itinerary->stage++;
    }

  const guint leg = karst_plan_pass_legs (itinerary->plan, itinerary->leg, state);

  if (leg != itinerary->leg)
    go_to_leg (itinerary, leg);
}

static int32_t
measure_exactly (const KarstItinerary *itinerary, guint leg, const Game *state)
{
  return itinerary->detour != NULL ? karst_plan_measure (itinerary->detour, 0, state)
                                   : karst_gunner_measure (itinerary->gunner, leg, state);
}

/* Where two rows are as good as each other, people aim between them. */
static int32_t
measure_leg (const KarstItinerary *itinerary, guint leg, const Game *state)
{
  const int below = state->altitude % CELL_SIZE;
  Game filled = *state;

  filled.fuel = itinerary->level->tank;
  filled.fuel_fraction = UINT8_MAX;
  if (below == 0)
    return measure_exactly (itinerary, leg, &filled);
  filled.altitude -= below;

  const int32_t upper = measure_exactly (itinerary, leg, &filled);

  filled.altitude += CELL_SIZE;

  const int32_t lower = measure_exactly (itinerary, leg, &filled);

  if (upper == lower && upper < KARST_FAR)
    return upper - MIN (below, CELL_SIZE - below) * KARST_GUIDE_PIXEL / 2;
  return MIN (upper + below * KARST_GUIDE_PIXEL, lower + (CELL_SIZE - below) * KARST_GUIDE_PIXEL);
}

int32_t
karst_itinerary_measure (const KarstItinerary *itinerary, const Game *state)
{
  return measure_leg (itinerary, itinerary->leg, state);
}

int32_t
karst_itinerary_foresee (const KarstItinerary *itinerary, const Game *state, int32_t from)
{
  const KarstPlan *plan = itinerary->plan;

  if (itinerary->detour != NULL)
    return ends_detour (itinerary, state) ? from - LEG_REWARD
                                          : karst_itinerary_measure (itinerary, state);

  const guint leg = karst_plan_pass_legs (plan, itinerary->leg, state);

  if (leg == plan->legs->len)
    return from - LEG_REWARD;

  const int32_t distance = measure_leg (itinerary, leg, state);

  if (leg == itinerary->leg || distance >= KARST_FAR)
    return distance;

  /* Only legs on foot are sure to measure on from each other. */
  const bool runs_on =
      karst_plan_leg (plan, leg)->is_on_foot && karst_itinerary_get_leg (itinerary)->is_on_foot;

  return (runs_on ? distance : from) - LEG_REWARD;
}

static bool
is_short_of_fuel (const KarstItinerary *itinerary, const Game *state)
{
  return (itinerary->detour != NULL ? karst_plan_measure (itinerary->detour, 0, state)
                                    : karst_plan_measure (itinerary->plan, itinerary->leg, state))
         >= KARST_FAR;
}

static bool
is_on_course (const KarstItinerary *itinerary, const Game *state)
{
  return itinerary->plan != NULL && karst_atlas_suits (itinerary->plan->network->atlas, state)
         && karst_itinerary_measure (itinerary, state) < KARST_FAR;
}

static KarstAdvice
plan_afresh (KarstItinerary *itinerary, const Game *state)
{
  const KarstCourse *course = karst_navigator_plan (itinerary->navigator, state, true);

  if (course->plan == NULL)
    course = karst_navigator_plan (itinerary->navigator, state, false);
  if (course->planner == NULL && itinerary->has_begun)
    return KARST_ADVICE_GIVE_UP;
  if (course->plan == NULL)
    return KARST_ADVICE_NONE;
  adopt (itinerary, course->plan, state);
  return is_on_course (itinerary, state) ? KARST_ADVICE_GO_ON : KARST_ADVICE_NONE;
}

/* With a full tank it is the plan that is at fault. With nothing to be done, the player flies on.
 */
static void
seek_fuel (KarstItinerary *itinerary, const Game *state)
{
  if (state->fuel == itinerary->level->tank)
    {
      const KarstCourse *course = karst_navigator_plan (itinerary->navigator, state, true);

      if (course->plan != NULL && karst_plan_measure (course->plan, 0, state) < KARST_FAR)
        adopt (itinerary, course->plan, state);
    }
  else if (itinerary->n_detours++ < MOST_DETOURS)
    {
      itinerary->detour = karst_navigator_find_fuel (itinerary->navigator, itinerary->plan, state);
      itinerary->stage++;
    }
  itinerary->minds_fuel = itinerary->plan == NULL || !is_short_of_fuel (itinerary, state);
}

static KarstAdvice
advise_on_trip (const KarstItinerary *itinerary, const Game *state)
{
  if (is_on_course (itinerary, state))
    return KARST_ADVICE_GO_ON;
  return ask_can_board (&state->pilot, state->ship_column, state->altitude) ? KARST_ADVICE_BOARD
                                                                            : KARST_ADVICE_GIVE_UP;
}

static KarstAdvice
advise_on_way (KarstItinerary *itinerary, const Game *state)
{
  if (!is_on_course (itinerary, state))
    {
      const KarstAdvice advice = plan_afresh (itinerary, state);

      if (advice != KARST_ADVICE_GO_ON)
        return advice;
    }
  if (itinerary->minds_fuel && itinerary->detour == NULL && is_short_of_fuel (itinerary, state))
    seek_fuel (itinerary, state);
  if (itinerary->plan == NULL)
    return KARST_ADVICE_NONE;
  return ask_range (state) == 0 && is_short_of_fuel (itinerary, state) ? KARST_ADVICE_GIVE_UP
                                                                       : KARST_ADVICE_GO_ON;
}

KarstAdvice
karst_itinerary_advise (KarstItinerary *itinerary, const Game *state)
{
  /* A plan that leads to the dock ends there. */
  if (state->mode == MODE_COURT)
    return itinerary->plan == NULL ? KARST_ADVICE_PLAY_COURT : KARST_ADVICE_LEAVE_COURT;

  const KarstAdvice advice = ask_is_on_foot (state) && !itinerary->level->on_foot
                                 ? advise_on_trip (itinerary, state)
                                 : advise_on_way (itinerary, state);

  if (advice == KARST_ADVICE_GO_ON && karst_itinerary_get_leg (itinerary)->kind == KARST_LEG_DIE
      && karst_itinerary_measure (itinerary, state) < KARST_GUIDE_COLUMN)
    return KARST_ADVICE_GIVE_UP;
  return advice;
}
