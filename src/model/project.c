/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/project.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"

KarstProject *
karst_project_new (void)
{
  KarstProject *project = g_new0 (KarstProject, 1);
  const char *nothing = g_intern_static_string ("");

  project->title = nothing;
  project->author = nothing;
  project->target = (KarstTargetChoice){ nothing, nothing, nothing };
  for (int i = 0; i < KARST_N_SOUND_EFFECTS; i++)
    project->effects[i] = karst_sound_effect_describe (i)->usual;
  project->keys = karst_usual_keys;
  karst_scheme_init (&project->scheme);
  karst_art_init (&project->art);
  project->rules = karst_rules_classic ();
  karst_project_insert_level (project, 0, NULL, NULL);
  return project;
}

KarstProject *
karst_project_copy (const KarstProject *project)
{
  karst_shelf_ref (project->shelf);
  return g_memdup2 (project, sizeof *project);
}

size_t
karst_project_get_size_in_use (const KarstProject *a, const KarstProject *b)
{
  return offsetof (KarstProject, levels) + MAX (a->n_levels, b->n_levels) * sizeof (KarstLevel);
}

void
karst_project_assign (KarstProject *to, const KarstProject *from)
{
  memmove (to, from, karst_project_get_size_in_use (to, from));
  karst_shelf_set (&to->shelf, from->shelf);
}

/* A difference in padding alone only costs some needless work. */
bool
karst_project_equal (const KarstProject *a, const KarstProject *b)
{
  return memcmp ((const void *) a, (const void *) b, karst_project_get_size_in_use (a, b)) == 0;
}

bool
karst_project_equal_but_for_levels (const KarstProject *a, const KarstProject *b)
{
  return memcmp ((const void *) a, (const void *) b, offsetof (KarstProject, levels)) == 0;
}

void
karst_project_free (KarstProject *project)
{
  if (project != NULL)
    karst_shelf_unref (project->shelf);
  g_free (project);
}

static bool
has_level_named (const KarstProject *project, const char *name)
{
  for (int i = 0; i < project->n_levels; i++)
    if (g_str_equal (project->levels[i].name, name))
      return true;
  return false;
}

static char *
unused_level_name (const KarstProject *project)
{
  for (int number = project->n_levels + 1;; number++)
    {
      g_autofree char *name = g_strdup_printf (_ ("Level %d"), number);

      if (!has_level_named (project, name))
        return g_steal_pointer (&name);
    }
}

gboolean
karst_project_insert_level (KarstProject *project, int index, const KarstLevel *level,
                            GError **error)
{
  g_return_val_if_fail (index >= 0 && index <= project->n_levels, FALSE);

  if (project->n_levels == KARST_MAX_LEVELS)
    return karst_fail (error, KARST_ERROR_LIMIT, _ ("a project holds at most %d levels"),
                       KARST_MAX_LEVELS);

  g_autofree char *name = unused_level_name (project);
  const int last = project->n_levels++;

  if (level != NULL)
    project->levels[last] = *level;
  else
    {
      karst_level_init (&project->levels[last], name);
      karst_level_set_usual_difficulty (&project->levels[last], index);
    }
  karst_project_move_level (project, last, index);
  return TRUE;
}

void
karst_project_remove_level (KarstProject *project, int index)
{
  g_return_if_fail (project->n_levels > 1);

  karst_project_move_level (project, index, project->n_levels - 1);
  memset (&project->levels[--project->n_levels], 0, sizeof (KarstLevel));
}

void
karst_project_move_level (KarstProject *project, int from, int to)
{
  g_return_if_fail (from >= 0 && from < project->n_levels);
  g_return_if_fail (to >= 0 && to < project->n_levels);

  const KarstLevel moved = project->levels[from];
  const int step = to > from ? 1 : -1;

  for (int i = from; i != to; i += step)
    project->levels[i] = project->levels[i + step];
  project->levels[to] = moved;
}

bool
karst_project_is_foreign (const KarstProject *project)
{
  return *project->target.profile != '\0';
}

bool
karst_project_may_have (const KarstProject *project, KarstFeature feature)
{
  return !karst_project_is_foreign (project) || karst_feature_is_describable (feature);
}
