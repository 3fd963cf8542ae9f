/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Keys that finish a level, found by one attempt after another. */

#pragma once

#include "analysis/attempt.h"
#include "analysis/planner.h"

/* Carries @best on from its state, for which @planner must be, until the level is won, the time is
 * up, @n_attempts have been made, or it is plain that more would not help. Gives whether it is won.
 * Otherwise @best is left as the attempt that got furthest. */
bool karst_route_find (const KarstPlanner *planner, KarstAttempt *best, int n_attempts);
