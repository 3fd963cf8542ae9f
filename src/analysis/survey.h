/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What the ship and the pilot can reach in a level, and the most fuel that they can have there. */

#pragma once

#include "analysis/chart.h"
#include "model/project.h"
#include "model/region.h"

#define KARST_UNREACHED (-1)

/* A reason why a level cannot be finished. */
typedef struct
{
  int worker;     /* an index, or -1 for the exit */
  bool is_sealed; /* and not just out of the fuel's range */
} KarstObstacle;

typedef struct
{
  KarstChart *charts[2]; /* as it is, and with its court broken through; that may be NULL */

  /* By cell. The fuel is in columns of range, KARST_UNREACHED where the ship cannot be. */
  int16_t range[CAVE_ROWS][CAVE_COLUMNS];
  bool on_foot[CAVE_ROWS][CAVE_COLUMNS];

  /* The pilot can stand among breakable tiles, so some state between the two charts may let it go
   * where neither does. Nothing is then ruled out for a worker. */
  bool is_uncertain;
  int stranding; /* the workers that can be reached with too little fuel to go on */
  bool reaches_dock;
  KarstObstacle obstacles[MAX_WORKERS + 1];
  int n_obstacles;
} KarstSurvey;

KarstSurvey *karst_survey_new (const Cave *level, const Game *state);
KarstSurvey *karst_survey_level (const KarstProject *project, int index);
void karst_survey_free (KarstSurvey *survey);

KarstCell karst_obstacle_cell (const KarstObstacle *obstacle, const Cave *level);
char *karst_obstacle_describe (const KarstObstacle *obstacle, const Cave *level);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstSurvey, karst_survey_free)
