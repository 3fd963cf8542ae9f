/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/gentle.h"

#include <sys/resource.h>

#define NICENESS 10

typedef struct
{
  GTask *task;
  GTaskThreadFunc work;
} Job;

static gpointer
run (gpointer data)
{
  g_autofree Job *job = data;
  g_autoptr (GTask) task = job->task;

  /* On Linux, this is of the calling thread alone. */
  setpriority (PRIO_PROCESS, 0, NICENESS);
  job->work (task, g_task_get_source_object (task), g_task_get_task_data (task),
             g_task_get_cancellable (task));
  return NULL;
}

void
karst_task_run_gently (GTask *task, GTaskThreadFunc work)
{
  const Job job = { g_object_ref (task), work };

  g_thread_unref (g_thread_new ("gentle", run, g_memdup2 (&job, sizeof job)));
}
