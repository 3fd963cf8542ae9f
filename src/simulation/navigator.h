/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The way through a level, which every player knows. A plan takes as long to make as a game does to
 * play, so players who are in much the same position share one. Any thread may ask, and each answer
 * lasts as long as the navigator. */

#pragma once

#include "analysis/planner.h"

typedef struct KarstNavigator KarstNavigator;

typedef struct
{
  KarstPlanner *planner; /* NULL if there is no way to finish */
  KarstPlan *plan;       /* NULL if none was found */
} KarstCourse;

/* @level and @deadline are borrowed. Once that has passed, answers mean nothing. */
KarstNavigator *karst_navigator_new (const Cave *level, const Game *start,
                                     const KarstDeadline *deadline);
void karst_navigator_free (KarstNavigator *navigator);

/* From where @state has the player, who must be in the ship if the level has one. With
 * @minds_fuel false, it is as if the tank were full. */
const KarstCourse *karst_navigator_plan (KarstNavigator *navigator, const Game *state,
                                         bool minds_fuel);

/* A plan of one leg, to the nearest station or can that the fuel in @state gets to, or NULL. */
const KarstPlan *karst_navigator_find_fuel (KarstNavigator *navigator, const KarstPlan *plan,
                                            const Game *state);
