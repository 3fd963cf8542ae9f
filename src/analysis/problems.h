/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What is wrong with a level, for the engine that the project is made for. */

#pragma once

#include "analysis/survey.h"
#include "target/target.h"

typedef struct
{
  const char *id; /* such as "worker-in-rock" */
  bool is_error;  /* and not just a warning */
  bool has_cell;
  KarstCell cell;
  char *message; /* translated */
} KarstProblem;

/* An array of KarstProblem, errors first. What concerns the whole game is reported for each level.
 * @survey is the level's, or NULL if the target lacks Karst's rules. */
GArray *karst_problems_find (const KarstProject *project, int index, const KarstTarget *target,
                             const KarstSurvey *survey);

/* For the checks themselves. @cell may be NULL. */
GArray *karst_problems_new (void);
void karst_problems_add (GArray *problems, const char *id, bool is_error, const KarstCell *cell,
                         const char *format, ...) G_GNUC_PRINTF (5, 6);
void karst_problems_find_foreign (GArray *problems, const KarstProject *project, int index,
                                  const KarstTarget *target);
