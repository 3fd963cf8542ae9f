/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Finding keys. Each function carries an attempt on from where it is. */

#pragma once

#include "analysis/attempt.h"
#include "analysis/plan.h"

/* Follows @plan to its end, without a scrape or a death that it does not ask for. If it gives up,
 * the attempt is left where it got furthest. */
bool karst_search_plan (KarstAttempt *attempt, const KarstPlan *plan);

/* Plays the ball until all is in reach that would be with every tile broken, and leaves the court.
 */
bool karst_search_court (KarstAttempt *attempt, const KarstNetwork *network);
