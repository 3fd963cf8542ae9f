/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Makes plans from one state of a game: to the nearest goal each time, from which the rest can
 * still be done. */

#pragma once

#include "analysis/plan.h"

/* Edges gone over in a ledger, for the sake of counting cans. */
#define KARST_CAN_BUDGET (1 << 24)

typedef struct KarstPlanner KarstPlanner;

/* @state is as for karst_network_new(), and @atlas is borrowed. NULL if the atlas shows no way to
 * finish the level from there, or the deadline passes. */
KarstPlanner *karst_planner_new (const KarstAtlas *atlas, const Game *state, bool may_die,
                                 const KarstDeadline *deadline);
void karst_planner_free (KarstPlanner *planner);

/* A @variety of 0 gives the plainest plan, and each other a different one by chance. The plan
 * borrows from @planner. NULL if none was found in time. */
KarstPlan *karst_planner_plan (const KarstPlanner *planner, int variety,
                               const KarstDeadline *deadline);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstPlanner, karst_planner_free)
