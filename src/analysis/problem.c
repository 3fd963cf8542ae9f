/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/problem.h"

#include "base/text.h"

static void
clear_problem (gpointer problem)
{
  g_free (((KarstProblem *) problem)->message);
}

GArray *
karst_problems_new (void)
{
  GArray *problems = g_array_new (FALSE, FALSE, sizeof (KarstProblem));

  g_array_set_clear_func (problems, clear_problem);
  return problems;
}

void
karst_problems_add (GArray *problems, const char *id, bool is_error, const KarstCell *cell,
                    const char *message)
{
  const KarstProblem problem = {
    .id = id,
    .is_error = is_error,
    .has_cell = cell != NULL,
    .cell = cell != NULL ? *cell : (KarstCell){ 0 },
    .message = karst_text_capitalise (message),
  };
  guint place = problems->len;

  while (is_error && place > 0 && !g_array_index (problems, KarstProblem, place - 1).is_error)
    place--;
  g_array_insert_val (problems, place, problem);
}

bool
karst_problems_have_error (const GArray *problems)
{
  return problems->len > 0 && g_array_index (problems, KarstProblem, 0).is_error;
}
