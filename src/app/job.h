/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Work on the user's files, which is done on a thread so that a slow disk never stops the window.
 * The application does not end until the task's callback has run. */

#pragma once

#include <gio/gio.h>

/* In place of g_task_run_in_thread(). */
void karst_job_run (GTask *task, GTaskThreadFunc work);
gboolean karst_job_is_any_running (void);
