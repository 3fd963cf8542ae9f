/* SPDX-License-Identifier: GPL-2.0-or-later */

/* An order in which to do a level's tasks that the doors and the fuel allow, leaving enemies aside,
 * and how far it is to go from anywhere. A leg is one task and the way to it, by whatever keys and
 * switches that takes.
 *
 * A plan ends at the exit, or else at the dock or with a death, after which another must be made.
 * It is never changed once made, so threads may share it. To follow one: pass each leg that is
 * done, and steer so as to lower karst_plan_measure(). */

#pragma once

#include "analysis/network.h"

/* The units of a measure: a column flown or a tick walked, and a pixel climbed. */
#define KARST_GUIDE_COLUMN 256
#define KARST_GUIDE_PIXEL  8

typedef enum
{
  KARST_LEG_TAKE, /* a worker or a can */
  KARST_LEG_REFILL,
  KARST_LEG_SHOOT, /* a wall */
  KARST_LEG_HUNT,  /* a guardian */
  KARST_LEG_CHECKPOINT,
  KARST_LEG_LAND,
  KARST_LEG_BOARD,
  KARST_LEG_DOCK,
  KARST_LEG_DIE,
  KARST_LEG_EXIT,
} KarstLegKind;

typedef struct
{
  KarstLegKind kind;
  bool is_on_foot;
  KarstThings thing; /* that it is for, if any */
  KarstThings held;  /* before it */

  /* At its end. Each binds only a leg that is about it, such as a landing or a death. */
  int spot; /* of the ship; -1 for a hunt that has no place to begin */
  int phase;
  int checkpoint;

  /* For the whole rest of the plan, by the phase's rank and then the spot: the least range that it
   * takes, and how far there is to fly before the next landing. On foot, .need is NULL, and .guide
   * is by rank and stand. KARST_FAR is where there is no way. */
  int32_t *need;
  int32_t *guide;
  int need_at_end; /* of a dock, or of a leg on foot: all through it */
} KarstLeg;

static inline bool
karst_leg_is_shooting (const KarstLeg *leg)
{
  return leg->kind == KARST_LEG_SHOOT || leg->kind == KARST_LEG_HUNT;
}

typedef struct
{
  const KarstNetwork *network;
  GArray *legs;
} KarstPlan;

/* With no legs yet: see planner.h. @network is borrowed. */
KarstPlan *karst_plan_new (const KarstNetwork *network);
void karst_plan_free (KarstPlan *plan);

static inline const KarstLeg *
karst_plan_leg (const KarstPlan *plan, guint index)
{
  return &g_array_index (plan->legs, KarstLeg, index);
}

/* The first leg from the one at @index on that @state has not done, or the number of legs. */
guint karst_plan_pass_legs (const KarstPlan *plan, guint index, const Game *state);

/* How far there is to go on the leg at @index. KARST_FAR if the plan can no longer be kept, or the
 * pilot is not at a stand. */
int32_t karst_plan_measure (const KarstPlan *plan, guint index, const Game *state);

/* The same for the ship, by a field of costs for the spots of one phase. */
int32_t karst_field_measure (const int32_t *field, const Game *state);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstPlan, karst_plan_free)
