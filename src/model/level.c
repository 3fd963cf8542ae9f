/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/level.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/list.h"

#define GREEN_ON_BLACK 0x04

void
karst_level_init (KarstLevel *level, const char *name)
{
  memset (level, 0, sizeof *level);
  level->name = g_intern_string (name);
  level->colour = GREEN_ON_BLACK;
  level->tank = KARST_MAX_TANK;
}

static int
find_replay (const KarstLevel *level, const char *name)
{
  int index = 0;

  while (index < level->n_replays && !g_str_equal (level->replays[index].name, name))
    index++;
  return index;
}

char *
karst_level_unused_replay_name (const KarstLevel *level)
{
  for (int number = level->n_replays + 1;; number++)
    {
      g_autofree char *name = g_strdup_printf (_ ("Replay %d"), number);

      if (find_replay (level, name) == level->n_replays)
        return g_steal_pointer (&name);
    }
}

bool
karst_level_set_replay (KarstLevel *level, const char *name, const char *script)
{
  const int index = find_replay (level, name);

  if (index == KARST_MAX_REPLAYS)
    return false;

  level->replays[index] = (KarstReplay){ g_intern_string (name), g_intern_string (script) };
  level->n_replays = MAX (level->n_replays, index + 1);
  return true;
}

void
karst_level_remove_replay (KarstLevel *level, int index)
{
  karst_list_remove (level->replays, &level->n_replays, index);
}
