/* SPDX-License-Identifier: GPL-2.0-or-later */

/* When a game in the court has done its work: once all is in reach that would be with every tile
 * broken. A goal is for one thread. */

#pragma once

#include "analysis/network.h"

typedef struct KarstCourtGoal KarstCourtGoal;

/* @network is borrowed. */
KarstCourtGoal *karst_court_goal_new (const KarstNetwork *network, const Game *docked);
void karst_court_goal_free (KarstCourtGoal *goal);

bool karst_court_goal_is_met (const KarstCourtGoal *goal, const Game *state);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstCourtGoal, karst_court_goal_free)
