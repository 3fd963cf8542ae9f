/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/project-file.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/file.h"

KarstProject *
karst_project_load (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = karst_file_read (path, error);

  if (bytes == NULL)
    return NULL;

  KarstProject *project = karst_project_parse (bytes, error);

  if (project == NULL)
    karst_file_prefix_error (error, path);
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
  g_autoptr (GBytes) bytes = karst_project_print (project);

  if (!check_opens (bytes, error))
    {
      karst_file_prefix_error (error, path);
      return FALSE;
    }
  return karst_file_write (path, bytes, error);
}
