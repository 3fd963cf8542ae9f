/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Shooting, for whoever follows a plan: when to fire, and how near a leg's target is to its end. A
 * gunner is for one thread. */

#pragma once

#include "analysis/plan.h"

typedef struct KarstGunner KarstGunner;

/* @plan is borrowed. */
KarstGunner *karst_gunner_new (const KarstPlan *plan);
void karst_gunner_free (KarstGunner *gunner);

/* As karst_plan_measure(), but a hunt goes to where the guardian is now, and each shot that a
 * guardian or a wall can still take counts as some way to go. */
int32_t karst_gunner_measure (KarstGunner *gunner, guint leg, const Game *state);

/* Whether the ship is about level with an enemy, or with the wall of that leg, on either side. */
bool karst_gunner_has_target (const KarstGunner *gunner, guint leg, const Game *state);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstGunner, karst_gunner_free)
