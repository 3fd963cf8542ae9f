/* SPDX-License-Identifier: GPL-2.0-or-later */

/* An order in which to do an errand's tasks that the fuel allows, leaving enemies aside. A leg is
 * one task and the way to it. A plan stays on the first chart, so it may end at the dock. */

#pragma once

#include "analysis/needs.h"

/* The guide's units: a column flown or a tick walked, and a pixel climbed. */
#define KARST_GUIDE_COLUMN 32
#define KARST_GUIDE_PIXEL  1

typedef enum
{
  KARST_LEG_WORKER,
  KARST_LEG_STATION,
  KARST_LEG_LAND,
  KARST_LEG_WALK,
  KARST_LEG_BOARD,
  KARST_LEG_DOCK,
  KARST_LEG_EXIT,
} KarstLegKind;

typedef struct
{
  KarstLegKind kind;
  uint8_t worker; /* a bit */
  int spot;       /* where the ship lands, or has landed */

  /* For the whole rest of the plan: the least range that it takes, and how far there is to go. */
  KarstSpotCosts need;
  KarstSpotCosts guide;
  int32_t *on_foot; /* for each stand, the ticks of walking left; NULL in the ship */
} KarstLeg;

/* An array of KarstLeg from @state on, which must meet @needs. NULL if none was found in time. */
GArray *karst_plan_new (const KarstNeeds *needs, const Game *state, const KarstDeadline *deadline);
