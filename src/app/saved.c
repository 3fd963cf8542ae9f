/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/saved.h"

#include "base/file.h"
#include "formats/project/file.h"

static KarstSaved *
saved_new (const char *path, GError **error)
{
  GBytes *contents = karst_file_read (path, error);

  if (contents == NULL)
    return NULL;

  KarstSaved *saved = g_new0 (KarstSaved, 1);

  saved->path = g_canonicalize_filename (path, NULL);
  saved->contents = contents;
  return saved;
}

/* The bytes come first, so that a write in between counts as a later one. */
KarstSaved *
karst_saved_read (const char *path, GError **error)
{
  g_autoptr (KarstSaved) saved = saved_new (path, error);

  if (saved == NULL)
    return NULL;
  saved->project = karst_project_load (path, error);
  return saved->project != NULL ? g_steal_pointer (&saved) : NULL;
}

KarstSaved *
karst_saved_write (const KarstProject *project, const char *path, GError **error)
{
  KarstSaved *saved = karst_project_save (project, path, error) ? saved_new (path, error) : NULL;

  if (saved != NULL)
    saved->project = karst_project_copy (project);
  return saved;
}

void
karst_saved_free (KarstSaved *saved)
{
  g_free (saved->path);
  g_bytes_unref (saved->contents);
  g_clear_pointer (&saved->project, karst_project_free);
  g_free (saved);
}

bool
karst_saved_is_overtaken (const char *path, GBytes *contents)
{
  return g_file_test (path, G_FILE_TEST_EXISTS)
         && (contents == NULL || karst_file_differs (path, contents));
}
