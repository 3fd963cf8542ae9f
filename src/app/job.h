/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Work on the user's files, which is done on a thread so that a slow disk never stops the window.
 * The application does not end until the task's callback has run. */

#pragma once

#include <gio/gio.h>

/* As g_task_run_in_thread(), but the source object is never finalized on that thread. */
void karst_task_run (GTask *task, GTaskThreadFunc work);

/* In place of g_task_run_in_thread(). */
void karst_job_run (GTask *task, GTaskThreadFunc work);
/* Has @task return the file as GBytes. A copy of @path becomes its task data. */
void karst_job_read (GTask *task, const char *path);
gboolean karst_job_is_any_running (void);
