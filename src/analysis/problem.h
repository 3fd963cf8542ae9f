/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Something that is wrong with a level. */

#pragma once

#include <glib.h>

#include "model/region.h"

typedef struct
{
  const char *id; /* such as "worker-in-rock" */
  bool is_error;  /* and not just a warning */
  bool has_cell;
  KarstCell cell;
  gunichar character; /* one that the font lacks, or 0 */
  char *message;      /* translated */
} KarstProblem;

/* An array of KarstProblem. */
GArray *karst_problems_new (void);

/* Keeps errors ahead of warnings, and each in the order of adding. @cell may be NULL. */
void karst_problems_add (GArray *problems, const char *id, bool is_error, const KarstCell *cell,
                         const char *message);

bool karst_problems_have_error (const GArray *problems);
