/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The fields of a plan: how far there is to go from each spot and each stand. */

#pragma once

#include "analysis/plan.h"

/* Fills in the guide and the need of each leg. False if the deadline passes. */
bool karst_guides_measure (KarstPlan *plan, const KarstDeadline *deadline);

/* Makes the ship's guides keep a row clear of floors and roofs where there is room. */
void karst_guides_keep_clear (KarstPlan *plan);

/* A field for karst_field_measure(), in @world, to where the enemy is well in the line of fire. */
int32_t *karst_guides_aim (const KarstAtlas *atlas, KarstWorld world, const Enemy *enemy,
                           const Breed *breed);
