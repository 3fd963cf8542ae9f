/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What the ship and the pilot can reach in a level, and the most fuel that they can have there.
 * Each goal is judged alone. */

#pragma once

#include "analysis/atlas.h"
#include "analysis/obstacle.h"
#include "model/project.h"

#define KARST_UNREACHED (-1)

typedef struct
{
  KarstAtlas *atlas;

  /* By cell, the most columns that the fuel can still fly, up to .full_range. It is KARST_UNREACHED
   * where the ship cannot be. */
  int16_t range[CAVE_ROWS][CAVE_COLUMNS];
  int full_range;
  KarstRegion on_foot;
  bool reaches_dock;
  bool is_partial; /* the level has help that the atlas leaves out, so nothing counts against it */

  /* At most one for each goal, the final ones first. */
  KarstObstacle obstacles[KARST_N_GOALS];
  int n_obstacles;
} KarstSurvey;

/* @start is the state in which each life begins. */
KarstSurvey *karst_survey_new (const Cave *level, const Game *start);
KarstSurvey *karst_survey_level (const KarstProject *project, int index);
void karst_survey_free (KarstSurvey *survey);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstSurvey, karst_survey_free)
