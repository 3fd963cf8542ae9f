/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/tile-sets.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "model/list.h"

static bool
has_set_named (const KarstArt *art, const char *name)
{
  for (int i = 0; i < art->n_tile_sets; i++)
    if (g_str_equal (art->tile_sets[i].name, name))
      return true;
  return false;
}

static const char *
intern_unused_name (const KarstArt *art, const char *wanted)
{
  g_autoptr (GString) name = g_string_new (wanted);

  for (int number = 2; has_set_named (art, name->str); number++)
    g_string_printf (name, "%s %d", wanted, number);
  return g_intern_string (name->str);
}

gboolean
karst_tile_sets_add (KarstProject *project, const KarstTileSet *model, const char *name,
                     GError **error)
{
  KarstArt *art = &project->art;

  if (art->n_tile_sets == KARST_MAX_TILE_SETS)
    return karst_fail (error, KARST_ERROR_LIMIT, _ ("a project holds at most %d tile sets"),
                       KARST_MAX_TILE_SETS);

  KarstTileSet *set = &art->tile_sets[art->n_tile_sets];

  if (model != NULL)
    memcpy (set, model, sizeof *set);
  else
    karst_tile_set_init (set, name);
  set->name = intern_unused_name (art, name);
  art->n_tile_sets++;
  return TRUE;
}

gboolean
karst_tile_sets_remove (KarstProject *project, int index, GError **error)
{
  for (int i = 0; i < project->n_levels; i++)
    if (project->levels[i].tile_set == index)
      return karst_fail (error, KARST_ERROR_INVALID,
                         _ ("level %d is drawn with “%s”; move it to another tile set first"),
                         i + 1, project->art.tile_sets[index].name);

  for (int i = 0; i < project->n_levels; i++)
    if (project->levels[i].tile_set > index)
      project->levels[i].tile_set--;
  karst_list_remove (project->art.tile_sets, &project->art.n_tile_sets, index);
  return TRUE;
}

int
karst_tile_sets_count_levels (const KarstProject *project, int index)
{
  int count = 0;

  for (int i = 0; i < project->n_levels; i++)
    count += project->levels[i].tile_set == index;
  return count;
}
