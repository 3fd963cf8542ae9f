/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/tunes.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "model/list.h"

G_STATIC_ASSERT (KARST_MAX_TUNES == KARST_MAX_LEVELS + 2);

int
karst_project_find_tune (const KarstProject *project, const char *name)
{
  for (int i = 0; name != NULL && i < project->n_tunes; i++)
    if (g_ascii_strcasecmp (project->tunes[i].name, name) == 0)
      return i;
  return KARST_NO_TUNE;
}

bool
karst_project_plays_tune (const KarstProject *project, int index)
{
  for (int i = 0; i < project->n_levels; i++)
    if (project->levels[i].tune == project->tunes[index].name)
      return true;
  return index == karst_project_find_tune (project, KARST_TITLE_TUNE)
         || index == karst_project_find_tune (project, KARST_ENDING_TUNE);
}

static gboolean
check_name (const KarstProject *project, int index, const char *name, GError **error)
{
  const int holder = karst_project_find_tune (project, name);

  if (*name == '\0' || !g_utf8_validate (name, -1, NULL))
    return karst_fail (error, KARST_ERROR_INVALID, _ ("a tune needs a name"));
  if (holder != KARST_NO_TUNE && holder != index)
    return karst_fail (error, KARST_ERROR_INVALID, _ ("another tune is called “%s”"), name);
  return TRUE;
}

gboolean
karst_project_add_tune (KarstProject *project, const char *name, GError **error)
{
  if (project->n_tunes == KARST_MAX_TUNES)
    return karst_fail (error, KARST_ERROR_LIMIT, _ ("a project holds at most %d tunes"),
                       KARST_MAX_TUNES);
  if (!check_name (project, KARST_NO_TUNE, name, error))
    return FALSE;
  project->tunes[project->n_tunes++] = (KarstTune){ .name = g_intern_string (name) };
  return TRUE;
}

static void
redirect_levels (KarstProject *project, const char *from, const char *to)
{
  for (int i = 0; i < project->n_levels; i++)
    if (project->levels[i].tune == from)
      project->levels[i].tune = to;
}

gboolean
karst_project_rename_tune (KarstProject *project, int index, const char *name, GError **error)
{
  if (!check_name (project, index, name, error))
    return FALSE;
  redirect_levels (project, project->tunes[index].name, g_intern_string (name));
  project->tunes[index].name = g_intern_string (name);
  return TRUE;
}

void
karst_project_remove_tune (KarstProject *project, int index)
{
  redirect_levels (project, project->tunes[index].name, NULL);
  karst_list_remove (project->tunes, &project->n_tunes, index);
}

gboolean
karst_project_set_tune_notes (KarstProject *project, int index, const char *notes, GError **error)
{
  const size_t length = strlen (notes);

  if (length > KARST_MAX_TUNE_NOTES)
    return karst_fail (error, KARST_ERROR_LIMIT, _ ("the notes are over the limit of %d bytes"),
                       KARST_MAX_TUNE_NOTES);
  project->tunes[index].notes =
      karst_shelf_put (&project->shelf, notes, length > 0 ? length + 1 : 0);
  return TRUE;
}

gboolean
karst_project_set_tune_file (KarstProject *project, int index, const void *data, size_t size,
                             GError **error)
{
  if (size > KARST_MAX_TUNE_FILE)
    return karst_fail (error, KARST_ERROR_LIMIT, _ ("a tune’s file is at most %d bytes"),
                       KARST_MAX_TUNE_FILE);
  project->tunes[index].file = karst_shelf_put (&project->shelf, data, size);
  project->tunes[index].file_size = size;
  return TRUE;
}

char *
karst_project_unused_tune_name (const KarstProject *project)
{
  g_autofree char *name = g_strdup (KARST_TITLE_TUNE);

  for (int number = 1; karst_project_find_tune (project, name) != KARST_NO_TUNE; number++)
    {
      g_free (name);
      name = g_strdup_printf (_ ("Tune %d"), number);
    }
  return g_steal_pointer (&name);
}
