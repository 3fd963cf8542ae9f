/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/job.h"

/* Not g_application_mark_busy(), which needs a session bus. */
static int n_running;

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
  g_task_run_in_thread (task, work);
}

gboolean
karst_job_is_any_running (void)
{
  return n_running > 0;
}
