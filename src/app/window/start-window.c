/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/window/start-window.h"

#include "app/dialogs.h"
#include "app/recent.h"
#include "app/resources.h"
#include "app/shortcuts.h"
#include "app/widgets.h"

struct _KarstStartWindow
{
  AdwApplicationWindow parent_instance;
  AdwPreferencesGroup *recent;
};

G_DEFINE_FINAL_TYPE (KarstStartWindow, karst_start_window, ADW_TYPE_APPLICATION_WINDOW)

static gboolean
on_drop (KarstStartWindow *self, const GValue *value)
{
  GFile *file = g_value_get_object (value);

  g_application_open (g_application_get_default (), &file, 1, "");
  return TRUE;
}

static void
karst_start_window_class_init (KarstStartWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("start-window"));
  gtk_widget_class_bind_template_child (widget_class, KarstStartWindow, recent);
  gtk_widget_class_bind_template_callback (widget_class, on_drop);
}

static void
karst_start_window_init (KarstStartWindow *self)
{
  g_auto (GStrv) paths = karst_recent_list ();

  gtk_widget_init_template (GTK_WIDGET (self));
  karst_shortcuts_install (GTK_WIDGET (self), KARST_KEYS_WINDOW);
  gtk_widget_set_visible (GTK_WIDGET (self->recent), paths[0] != NULL);
  for (char **path = paths; *path != NULL; path++)
    {
      g_autofree char *name = g_path_get_basename (*path);
      g_autofree char *folder = g_path_get_dirname (*path);
      AdwActionRow *row = karst_text_row_new (name, karst_is_sandboxed () ? NULL : folder);

      gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "s", *path);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "app.open-path");
      adw_preferences_group_add (self->recent, GTK_WIDGET (row));
    }
  karst_name_controls (self);
}

GtkWindow *
karst_start_window_new (GtkApplication *application)
{
  return g_object_new (KARST_TYPE_START_WINDOW, "application", application, NULL);
}
