/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/job.h"

/* It outlasts the task's callback, and so has the last reference. */
static gpointer
drop (gpointer task)
{
  g_object_unref (task);
  return NULL;
}

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_task_return_boolean (task, TRUE);
}

static void
note_thread (gpointer data, GObject *source)
{
  g_atomic_pointer_set ((GThread **) data, g_thread_self ());
  g_main_context_wakeup (NULL);
}

static void
test_source_ends_on_main_thread (void)
{
  GObject *source = g_object_new (G_TYPE_OBJECT, NULL);
  GTask *task = g_task_new (source, NULL, NULL, NULL);
  GThread *ended_on = NULL;

  g_object_weak_ref (source, note_thread, &ended_on);
  g_object_unref (source);
  karst_task_run (task, work);
  while (!g_task_get_completed (task))
    g_main_context_iteration (NULL, TRUE);
  g_thread_join (g_thread_new ("last", drop, task));
  while (g_atomic_pointer_get (&ended_on) == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (ended_on == g_thread_self ());
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/job/the-source-ends-on-the-main-thread", test_source_ends_on_main_thread);
  return g_test_run ();
}
