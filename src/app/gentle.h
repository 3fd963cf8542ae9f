/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Work that nobody is waiting for, and that must not slow the play pane or a stroke. */

#pragma once

#include <gio/gio.h>

/* As g_task_run_in_thread(), at a low priority. The thread is its own, since one that has given up
 * its priority cannot have it back. */
void karst_task_run_gently (GTask *task, GTaskThreadFunc work);
