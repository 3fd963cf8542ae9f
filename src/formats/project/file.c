/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/project/file.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "base/file.h"

/* In memory the target's paths are absolute. In the file, those within the project's folder are
 * relative to it, so that the folder can move. A shipped profile's name has no dot or slash. */
static void
convert_path (const char **path, const char *project_path, bool to_relative)
{
  g_autoptr (GFile) project = g_file_new_for_path (project_path);
  g_autoptr (GFile) folder = g_file_get_parent (project);
  g_autoptr (GFile) file = g_file_resolve_relative_path (folder, *path);
  g_autofree char *converted =
      to_relative ? g_file_get_relative_path (folder, file) : g_file_get_path (file);

  if (strpbrk (*path, "./") != NULL && converted != NULL && strpbrk (converted, "./") != NULL)
    *path = g_intern_string (converted);
}

static void
convert_paths (KarstTargetChoice *target, const char *project_path, bool to_relative)
{
  convert_path (&target->base, project_path, to_relative);
  convert_path (&target->profile, project_path, to_relative);
}

KarstProject *
karst_project_load (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = karst_file_read (path, error);

  if (bytes == NULL)
    return NULL;

  KarstProject *project = karst_project_parse (bytes, error);

  if (project == NULL)
    karst_file_prefix_error (error, path);
  else
    convert_paths (&project->target, path, false);
  return project;
}

/* A good file is never replaced by one that Karst would refuse to open. */
static gboolean
check_opens (GBytes *bytes, GError **error)
{
  if (g_bytes_get_size (bytes) > KARST_MAX_INPUT_BYTES)
    return karst_fail (error, KARST_ERROR_LIMIT,
                       _ ("the project is over the limit of %d MiB; delete some replays"),
                       KARST_MAX_INPUT_MIB);

  g_autoptr (KarstProject) project = karst_project_parse (bytes, error);

  return project != NULL;
}

gboolean
karst_project_save (const KarstProject *project, const char *path, GError **error)
{
  g_autoptr (KarstProject) copy = karst_project_copy (project);

  convert_paths (&copy->target, path, true);

  g_autoptr (GBytes) bytes = karst_project_print (copy);

  if (!check_opens (bytes, error))
    {
      karst_file_prefix_error (error, path);
      return FALSE;
    }
  return karst_file_write (path, bytes, error);
}
