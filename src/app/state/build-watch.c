/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/state/build-watch.h"

/* An assembler writes its tape and its symbols one after the other. */
#define QUIET_MS 250

struct KarstBuildWatch
{
  GHashTable *monitors; /* interned path to GFileMonitor */
  guint timeout;
  GSourceOnceFunc on_built;
  gpointer data;
};

static void
on_quiet (gpointer data)
{
  KarstBuildWatch *watch = data;

  watch->timeout = 0;
  watch->on_built (watch->data);
}

static void
on_changed (KarstBuildWatch *watch, GFile *file, GFile *other, GFileMonitorEvent event)
{
  if (event == G_FILE_MONITOR_EVENT_ATTRIBUTE_CHANGED)
    return;
  g_clear_handle_id (&watch->timeout, g_source_remove);
  watch->timeout = g_timeout_add_once (QUIET_MS, on_quiet, watch);
}

static void
end_monitor (gpointer monitor)
{
  g_file_monitor_cancel (monitor);
  g_object_unref (monitor);
}

KarstBuildWatch *
karst_build_watch_new (GSourceOnceFunc on_built, gpointer data)
{
  KarstBuildWatch *watch = g_new (KarstBuildWatch, 1);

  *watch = (KarstBuildWatch){ .monitors = g_hash_table_new_full (NULL, NULL, NULL, end_monitor),
                              .on_built = on_built,
                              .data = data };
  return watch;
}

void
karst_build_watch_free (KarstBuildWatch *watch)
{
  g_clear_handle_id (&watch->timeout, g_source_remove);
  g_hash_table_unref (watch->monitors);
  g_free (watch);
}

void
karst_build_watch_add (KarstBuildWatch *watch, const char *path)
{
  /* A shipped profile goes by a name, which is no path. */
  if (path == NULL || !g_path_is_absolute (path) || g_hash_table_contains (watch->monitors, path))
    return;

  g_autoptr (GFile) file = g_file_new_for_path (path);
  GFileMonitor *monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);

  if (monitor == NULL)
    return;
  g_signal_connect_swapped (monitor, "changed", G_CALLBACK (on_changed), watch);
  g_hash_table_insert (watch->monitors, (gpointer) path, monitor);
}
