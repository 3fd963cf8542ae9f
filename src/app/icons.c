/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "config.h"

#include "app/icons.h"

#include <gtk/gtk.h>

/* From 4.20 on, an icon has no name yet when it is constructed. */
#if !GTK_CHECK_VERSION(4, 20, 0)
static void (*construct_icon) (GObject *icon);

static void
construct_lasting_icon (GObject *icon)
{
  construct_icon (icon);
  if (gtk_icon_paintable_get_icon_name (GTK_ICON_PAINTABLE (icon)) != NULL)
    g_object_ref (icon);
}

/* The thread that loads one icon frees the oldest in GTK's cache, and GTK 4.8 crashes if the main
 * thread looks that one up just then, as a new window does with a closed one's. GTK has no call to
 * hold a widget's icon. So no named icon is ever freed; there are about a hundred. */
static void
keep_icons (void)
{
  GObjectClass *icon_class = g_type_class_ref (GTK_TYPE_ICON_PAINTABLE);

  construct_icon = icon_class->constructed;
  icon_class->constructed = construct_lasting_icon;
}
#endif

static void
read_theme (GTask *task, gpointer theme, gpointer unused, GCancellable *cancellable)
{
  g_task_return_boolean (task, gtk_icon_theme_has_icon (theme, KARST_APP_ID));
}

/* The first lookup reads the theme's index, and may be made on any thread. Before that, GTK gets to
 * announce the paths that were added at start-up: later it would wait for the thread to do so, and
 * then style the first window again. */
static void
read_theme_early (void)
{
  g_autoptr (GTask) task =
      g_task_new (gtk_icon_theme_get_for_display (gdk_display_get_default ()), NULL, NULL, NULL);

  while (g_main_context_iteration (NULL, FALSE))
    ;
  g_task_run_in_thread (task, read_theme);
}

void
karst_icons_prepare (void)
{
#if !GTK_CHECK_VERSION(4, 20, 0)
  keep_icons ();
#endif
  read_theme_early ();
}
