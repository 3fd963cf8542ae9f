/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/obstacle.h"

#include <glib/gi18n.h>

#include "analysis/names.h"

bool
karst_obstacle_is_final (const KarstObstacle *obstacle)
{
  return obstacle->cause < KARST_NO_WAY_BACK;
}

KarstCell
karst_goal_cell (int goal, const KarstWiring *wiring)
{
  if (goal == KARST_GOAL_EXIT)
    return (KarstCell){ wiring->level.exit.column, wiring->level.exit.y / CELL_SIZE };
  return karst_wiring_thing_cell (wiring, goal);
}

static char *
describe_link (const KarstChain *chain, int index, const Cave *level)
{
  const char *opener = karst_name_opener (level, chain->locks[index - 1]);

  if (chain->locks[index] == NO_CHANNEL)
    return g_strdup_printf (_ ("%s is behind a wall that cannot be shot"), opener);
  /* Translators: "the red key is behind the red door" */
  return g_strdup_printf (_ ("%s is behind %s"), opener,
                          karst_name_door (level, chain->locks[index]));
}

/* NULL if the links have said it all. */
static char *
describe_fault (const KarstChain *chain, const Cave *level)
{
  const int last = chain->locks[chain->n_locks - 1];

  switch (chain->fault)
    {
    case KARST_OPENER_MISSING:
      return g_strdup_printf (_ ("%s has no key or switch"), karst_name_door (level, last));
    case KARST_OPENER_SEALED_OFF:
      return g_strdup_printf (_ ("there is no way to %s"), karst_name_opener (level, last));
    case KARST_OPENER_USELESS:
      return g_strdup_printf (_ ("%s bars the way, however it is worked"),
                              karst_name_door (level, last));
    case KARST_OPENER_NAMED:
      return chain->n_locks == 1 ? g_strdup (_ ("a wall that cannot be shot bars the way")) : NULL;
    }
  g_assert_not_reached ();
}

static char *
describe_chain (const KarstChain *chain, const Cave *level)
{
  char *text = describe_fault (chain, level);

  for (int i = chain->n_locks - 1; i > 0; i--)
    {
      g_autofree char *link = describe_link (chain, i, level), *rest = text;

      text =
          rest != NULL ? g_strdup_printf (_ ("%s, and %s"), link, rest) : g_steal_pointer (&link);
    }
  return text;
}

static char *
describe_locked (const KarstObstacle *obstacle, const Cave *level)
{
  g_autofree char *cause = describe_chain (&obstacle->chain, level);

  if (obstacle->goal == KARST_GOAL_EXIT)
    return g_strdup_printf (_ ("The exit cannot be reached: %s"), cause);
  if (obstacle->goal >= KARST_FIRST_GUARDIAN)
    return g_strdup_printf (_ ("Enemy %d, a guardian, cannot be reached: %s"),
                            obstacle->goal - KARST_FIRST_GUARDIAN + 1, cause);
  return g_strdup_printf (_ ("Worker %d cannot be reached: %s"), obstacle->goal + 1, cause);
}

static const char *
describe_exit (KarstCause cause)
{
  if (cause == KARST_SEALED_OFF)
    return _ ("The exit is sealed off");
  if (cause == KARST_OUT_OF_RANGE || cause == KARST_AT_A_PRICE)
    return _ ("The exit is out of fuel range");
  if (cause == KARST_NO_WAY_BACK)
    return _ ("There is no way to the exit in one life");
  return _ ("The fuel will not last to the exit in one life");
}

static char *
describe_guardian (int number, KarstCause cause, const Cave *level)
{
  if (cause == KARST_SEALED_OFF)
    return g_strdup_printf (_ ("Enemy %d, a guardian, is sealed off"), number);
  if (level->on_foot)
    return g_strdup_printf (_ ("Enemy %d is a guardian, and the pilot has no gun"), number);
  return g_strdup_printf (_ ("Enemy %d is a guardian, and no shot can kill it"), number);
}

char *
karst_obstacle_describe (const KarstObstacle *obstacle, const Cave *level)
{
  const int number = obstacle->goal + 1;

  if (obstacle->chain.n_locks > 0)
    return describe_locked (obstacle, level);
  if (obstacle->goal == KARST_GOAL_EXIT)
    return g_strdup (describe_exit (obstacle->cause));
  if (obstacle->goal >= KARST_FIRST_GUARDIAN)
    return describe_guardian (number - KARST_FIRST_GUARDIAN, obstacle->cause, level);

  switch (obstacle->cause)
    {
    case KARST_SEALED_OFF:
    case KARST_IMMORTAL:
      return g_strdup_printf (_ ("Worker %d is sealed off"), number);
    case KARST_OUT_OF_RANGE:
      return g_strdup_printf (_ ("Worker %d is out of fuel range"), number);
    case KARST_AT_A_PRICE:
      return g_strdup_printf (
          _ ("Worker %d cannot be rescued without giving up another worker or the exit"), number);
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
