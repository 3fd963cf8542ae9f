/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/play/boot.h"

typedef struct
{
  KarstTarget *target;
  KarstStart start;
  KarstProject *project;
} Boot;

static void
free_boot (gpointer data)
{
  g_autofree Boot *boot = data;

  karst_target_unref (boot->target);
  karst_project_free (boot->project);
}

static void
boot_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Boot *boot = data;
  GError *error = NULL;
  KarstSession *session =
      karst_session_new (boot->target, boot->project, &boot->start, cancellable, &error);

  if (session != NULL)
    g_task_return_pointer (task, session, (GDestroyNotify) karst_session_free);
  else
    g_task_return_error (task, error);
}

void
karst_boot_async (KarstTarget *target, const KarstProject *project, const KarstStart *start,
                  GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);
  Boot *boot = g_new (Boot, 1);

  boot->target = karst_target_ref (target);
  boot->start = *start;
  boot->project = karst_project_copy (project);
  g_task_set_source_tag (task, karst_boot_async);
  g_task_set_task_data (task, boot, free_boot);
  g_task_run_in_thread (task, boot_in_thread);
}

KarstSession *
karst_boot_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
