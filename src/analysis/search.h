/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Finding keys. Each function carries an attempt on from where it is. */

#pragma once

#include "analysis/attempt.h"
#include "analysis/plan.h"

/* Follows @plan without a hit or a death, to its end or the errand's. If it gives up, the attempt
 * is left where it got furthest. */
bool karst_search_plan (KarstAttempt *attempt, const KarstChart *chart, const GArray *plan);

/* Plays the ball until the way on is open, and leaves the court. */
bool karst_search_court (KarstAttempt *attempt, const KarstAtlas *atlas);
