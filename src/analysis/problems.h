/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What is wrong with a level, for the engine that the project is made for. */

#pragma once

#include "analysis/problem.h"
#include "analysis/survey.h"
#include "target/target.h"

/* An array of KarstProblem, errors first. What concerns the whole game is reported for each level.
 * @survey is the level's, or NULL if the target lacks Karst's rules. */
GArray *karst_problems_find (const KarstProject *project, int index, const KarstTarget *target,
                             const KarstSurvey *survey);

/* The one problem of a project whose target could not be made. */
GArray *karst_problems_without_target (const GError *error);

/* Every id that a problem can have. Some come twice. */
GPtrArray *karst_problems_list_ids (void);
