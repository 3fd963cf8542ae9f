/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A reason why a level cannot be finished, at all or in one life. */

#pragma once

#include "model/region.h"
#include "rules/game.h"

/* A goal is a worker's index, or this. */
#define KARST_GOAL_EXIT MAX_WORKERS
#define KARST_N_GOALS   (KARST_GOAL_EXIT + 1)

typedef enum
{
  KARST_SEALED_OFF,
  KARST_OUT_OF_RANGE,

  /* The rest only cost a life. */
  KARST_NO_WAY_BACK,
  KARST_NO_FUEL_BACK,
  KARST_ONE_TOO_MANY, /* each worker alone could be brought out */
} KarstCause;

typedef struct
{
  int goal;
  KarstCause cause;
} KarstObstacle;

KarstCell karst_goal_cell (int goal, const Cave *level);

/* Whether it stands however many lives are spent. */
bool karst_obstacle_is_final (const KarstObstacle *obstacle);

/* A translated sentence. It says only what cannot be done, which is all that a chart can show. */
char *karst_obstacle_describe (const KarstObstacle *obstacle);
