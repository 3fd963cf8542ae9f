/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The guide of one leg on foot. Only guides.c uses this. */

#pragma once

#include "analysis/plan.h"

/* The later legs must have theirs. NULL if the deadline passes. */
int32_t *karst_guides_walk (const KarstPlan *plan, const KarstLeg *leg,
                            const KarstDeadline *deadline);
