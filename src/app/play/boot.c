/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/play/boot.h"

typedef struct
{
  KarstTarget *target;
  KarstStart start;
  KarstProject *project;
  GBytes *keys;
  GTimeSpan patience;
  GAsyncQueue *ended; /* gets one item, once the task has its result */
} Boot;

static void
free_boot (gpointer data)
{
  g_autofree Boot *boot = data;

  g_async_queue_unref (boot->ended);
  karst_target_unref (boot->target);
  karst_project_free (boot->project);
  g_clear_pointer (&boot->keys, g_bytes_unref);
}

static void
play_keys (KarstSession *session, GBytes *bytes, GCancellable *cancellable)
{
  size_t count;
  const uint8_t *keys = g_bytes_get_data (bytes, &count);

  for (size_t i = 0; i < count && !g_cancellable_is_cancelled (cancellable); i++)
    karst_session_step (session,
                        karst_profile_switches (karst_session_get_profile (session), keys[i]));
}

static void
boot_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Boot *boot = data;
  GError *error = NULL;
  KarstSession *session =
      karst_session_new (boot->target, boot->project, &boot->start, cancellable, &error);

  if (session != NULL && boot->keys != NULL)
    play_keys (session, boot->keys, cancellable);
  if (session != NULL)
    g_task_return_pointer (task, session, (GDestroyNotify) karst_session_free);
  else
    g_task_return_error (task, error);
  g_async_queue_push (boot->ended, task);
}

static gboolean
wait_briefly (gpointer task)
{
  const Boot *boot = g_task_get_task_data (task);

  g_async_queue_timeout_pop (boot->ended, boot->patience);
  return G_SOURCE_REMOVE;
}

void
karst_boot_async (KarstTarget *target, const KarstProject *project, const KarstStart *start,
                  GBytes *keys, GTimeSpan patience, GCancellable *cancellable,
                  GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);
  Boot *boot = g_new (Boot, 1);

  boot->target = karst_target_ref (target);
  boot->start = *start;
  boot->start.is_hasty = true;
  boot->project = karst_project_copy (project);
  boot->keys = keys != NULL ? g_bytes_ref (keys) : NULL;
  boot->patience = patience;
  boot->ended = g_async_queue_new ();
  g_task_set_source_tag (task, karst_boot_async);
  g_task_set_task_data (task, boot, free_boot);
  g_task_run_in_thread (task, boot_in_thread);
  g_idle_add_full (G_PRIORITY_DEFAULT, wait_briefly, g_object_ref (task), g_object_unref);
}

KarstSession *
karst_boot_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
