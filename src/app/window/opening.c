/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/window/opening.h"

#include "app/job.h"
#include "app/window/start-window.h"
#include "base/file.h"

static KarstWindow *
present (GtkApplication *application, KarstWindow *window)
{
  g_autoptr (GList) others = g_list_copy (gtk_application_get_windows (application));

  gtk_window_present (GTK_WINDOW (window));
  for (const GList *other = others; other != NULL; other = other->next)
    if (KARST_IS_START_WINDOW (other->data))
      gtk_window_destroy (other->data);
  return window;
}

KarstWindow *
karst_opening_show (GtkApplication *application, const KarstProject *project)
{
  return present (application, karst_window_new (application, project, NULL));
}

static KarstWindow *
find_window (GtkApplication *application, const char *path)
{
  for (const GList *it = gtk_application_get_windows (application); it != NULL; it = it->next)
    {
      const char *own = KARST_IS_WINDOW (it->data)
                            ? karst_store_get_path (karst_window_get_store (it->data))
                            : NULL;

      if (own != NULL && karst_file_is_same (own, path))
        return it->data;
    }
  return NULL;
}

static void
read_in_thread (GTask *task, gpointer application, gpointer path, GCancellable *cancellable)
{
  GError *error = NULL;
  KarstSaved *saved = karst_saved_read (path, &error);

  if (saved != NULL)
    g_task_return_pointer (task, saved, (GDestroyNotify) karst_saved_free);
  else
    g_task_return_error (task, error);
}

void
karst_opening_open_async (GtkApplication *application, const char *path,
                          GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (application, NULL, callback, data);

  g_task_set_task_data (task, g_strdup (path), g_free);
  karst_job_run (task, read_in_thread);
}

KarstWindow *
karst_opening_open_finish (GtkApplication *application, GAsyncResult *result, GError **error)
{
  KarstWindow *window = find_window (application, g_task_get_task_data (G_TASK (result)));

  if (window != NULL)
    return present (application, window);

  g_autoptr (KarstSaved) saved = g_task_propagate_pointer (G_TASK (result), error);

  return saved != NULL
             ? present (application, karst_window_new (application, saved->project, saved))
             : NULL;
}
