/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/obstacle.h"

#include <glib/gi18n.h>

bool
karst_obstacle_is_final (const KarstObstacle *obstacle)
{
  return obstacle->cause == KARST_SEALED_OFF || obstacle->cause == KARST_OUT_OF_RANGE;
}

KarstCell
karst_goal_cell (int goal, const Cave *level)
{
  if (goal == KARST_GOAL_EXIT)
    return (KarstCell){ level->exit.column, level->exit.y / CELL_SIZE };
  return (KarstCell){ level->workers[goal].column, level->workers[goal].row };
}

static const char *
describe_exit (KarstCause cause)
{
  if (cause == KARST_SEALED_OFF)
    return _ ("The exit is sealed off");
  if (cause == KARST_OUT_OF_RANGE)
    return _ ("The exit is out of fuel range");
  return _ ("The court and the exit cannot both be reached in one life");
}

char *
karst_obstacle_describe (const KarstObstacle *obstacle)
{
  const int number = obstacle->goal + 1;

  if (obstacle->goal == KARST_GOAL_EXIT)
    return g_strdup (describe_exit (obstacle->cause));

  switch (obstacle->cause)
    {
    case KARST_SEALED_OFF:
      return g_strdup_printf (_ ("Worker %d is sealed off"), number);
    case KARST_OUT_OF_RANGE:
      return g_strdup_printf (_ ("Worker %d is out of fuel range"), number);
    case KARST_NO_WAY_BACK:
      return g_strdup_printf (_ ("There is no way back from worker %d"), number);
    case KARST_NO_FUEL_BACK:
      return g_strdup_printf (_ ("The fuel will not last to worker %d and on to the exit"), number);
    case KARST_ONE_TOO_MANY:
      return g_strdup_printf (_ ("One life will not do for worker %d as well as the others"),
                              number);
    }
  g_assert_not_reached ();
}
