/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Finding keys on the host build of the rules, with enemies and all. Each function carries on from
 * @state, which it leaves as its keys do, and appends those to @keys. */

#pragma once

#include "analysis/plan.h"

/* Follows @plan without a hit or a death. If it gives up, the keys are those of its best try. The
 * same @attempt gives the same result, and a higher one searches more widely. */
bool karst_search_plan (const Cave *level, const KarstChart *chart, const GArray *plan, int attempt,
                        Game *state, GByteArray *keys);

/* Plays the ball until the way on is open, and leaves the court. */
bool karst_search_court (const Cave *level, const KarstSurvey *survey, int attempt, Game *state,
                         GByteArray *keys);
