/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What the ship and the pilot can reach in a level, and the most fuel that they can have there.
 * Each goal is judged alone. */

#pragma once

#include "analysis/doubts.h"
#include "analysis/obstacle.h"
#include "model/project.h"

#define KARST_UNREACHED (-1)

typedef struct
{
  KarstAtlas *atlas;
  KarstNetwork *network; /* for any number of lives */
  KarstDoubts doubts;

  /* By cell, the most columns that the fuel can still fly, up to .full_range. It is KARST_UNREACHED
   * where the ship cannot be. */
  int16_t range[CAVE_ROWS][CAVE_COLUMNS];
  int full_range;
  bool is_flown[KARST_SPOTS];
  KarstRegion on_foot;

  /* At most one for each goal, the final ones first. */
  KarstObstacle obstacles[KARST_MAX_GOALS];
  int n_obstacles;
} KarstSurvey;

/* @start is the state in which the level begins. NULL if it is cancelled. */
KarstSurvey *karst_survey_new (const Cave *level, const Game *start, GCancellable *cancellable);
KarstSurvey *karst_survey_level (const KarstProject *project, int index);
void karst_survey_free (KarstSurvey *survey);

/* Whether an obstacle stands however many lives are spent. */
bool karst_survey_is_hopeless (const KarstSurvey *survey);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstSurvey, karst_survey_free)
