/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Where one player is making for: a leg of a plan, or a detour for fuel. A player who strays, dies
 * or runs short keeps the plan if it can still be kept, and otherwise asks for another. */

#pragma once

#include "analysis/gunner.h"
#include "simulation/navigator.h"

typedef enum
{
  KARST_ADVICE_GO_ON,
  KARST_ADVICE_BOARD, /* the landing was a mistake */
  KARST_ADVICE_PLAY_COURT,
  KARST_ADVICE_LEAVE_COURT,
  KARST_ADVICE_GIVE_UP, /* this life */
  KARST_ADVICE_NONE,    /* the model cannot steer this player */
} KarstAdvice;

typedef struct
{
  KarstNavigator *navigator;
  const Cave *level;
  GHashTable *gunners; /* by plan */

  const KarstPlan *plan; /* or NULL */
  guint leg;
  KarstGunner *gunner;
  const KarstPlan *detour; /* or NULL */
  int n_detours;           /* on this leg */
  bool minds_fuel;         /* false once nothing can be done about it */
  bool has_begun;
  int stage; /* counts each change of what is made for */
} KarstItinerary;

/* What a gunner works out is worth keeping from one player to the next, on one thread. */
GHashTable *karst_gunners_new (void);

/* All three are borrowed. */
KarstItinerary karst_itinerary_begin (KarstNavigator *navigator, const Cave *level,
                                      GHashTable *gunners);

/* Takes note of each tick that is played. */
void karst_itinerary_follow (KarstItinerary *itinerary, const Game *state);

/* For a @state in which keys count. */
KarstAdvice karst_itinerary_advise (KarstItinerary *itinerary, const Game *state);

/* The rest are for after KARST_ADVICE_GO_ON. */
const KarstLeg *karst_itinerary_get_leg (const KarstItinerary *itinerary);

/* How far there is to go, fuel aside, or KARST_FAR. */
int32_t karst_itinerary_measure (const KarstItinerary *itinerary, const Game *state);

/* The same for a @state that may be past the end of the leg, come to from one that measured @from.
 */
int32_t karst_itinerary_foresee (const KarstItinerary *itinerary, const Game *state, int32_t from);
