/* SPDX-License-Identifier: GPL-2.0-or-later */

/* An order in which to do a level's tasks that the fuel allows, leaving enemies aside. */

#pragma once

#include "analysis/survey.h"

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
  KARST_LEG_DOCK, /* a plan ends with one of these two */
  KARST_LEG_EXIT,
} KarstLegKind;

typedef struct
{
  KarstLegKind kind;
  uint8_t worker; /* a bit */
  int spot;       /* where the ship is at its end */

  /* For the whole rest of the plan: the least range that it takes, and how far there is to go. */
  KarstSpotCosts need;
  KarstSpotCosts guide;
  int32_t *on_foot; /* for each stand, the ticks until boarding; NULL in the ship */
} KarstLeg;

/* An array of KarstLeg from @state on, with the court only if there is no other way. It is NULL,
 * with @obstacle set, if no order will do; then the level cannot be finished. It is empty if
 * an order exists but none was found. */
GArray *karst_plan_new (const KarstSurvey *survey, const Game *state, KarstObstacle *obstacle);

/* The columns that the fuel in @state will fly. */
int karst_game_range (const Game *state);
