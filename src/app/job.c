/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/job.h"

#include "base/file.h"

/* Not g_application_mark_busy(), which needs a session bus. */
static int n_running;

static void
unref_on_main_thread (gpointer object)
{
  g_idle_add_once (g_object_unref, object);
}

/* The thread may be the last to let go of the task. A task frees its qdata after its source. */
void
karst_task_run (GTask *task, GTaskThreadFunc work)
{
  GObject *source = g_task_get_source_object (task);

  if (source != NULL)
    g_object_set_data_full (G_OBJECT (task), "karst-source", g_object_ref (source),
                            unref_on_main_thread);
  g_task_run_in_thread (task, work);
}

static void
on_completed (GApplication *application)
{
  n_running--;
  g_application_release (application);
}

void
karst_job_run (GTask *task, GTaskThreadFunc work)
{
  GApplication *application = g_application_get_default ();

  g_application_hold (application);
  n_running++;
  g_signal_connect_swapped (task, "notify::completed", G_CALLBACK (on_completed), application);
  karst_task_run (task, work);
}

static void
read_in_thread (GTask *task, gpointer unused, gpointer path, GCancellable *cancellable)
{
  GError *error = NULL;
  GBytes *contents = karst_file_read (path, &error);

  if (contents != NULL)
    g_task_return_pointer (task, contents, (GDestroyNotify) g_bytes_unref);
  else
    g_task_return_error (task, error);
}

void
karst_job_read (GTask *task, const char *path)
{
  g_task_set_task_data (task, g_strdup (path), g_free);
  karst_job_run (task, read_in_thread);
}

gboolean
karst_job_is_any_running (void)
{
  return n_running > 0;
}
