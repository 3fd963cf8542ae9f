/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "config.h"

#include "app/window/window.h"

#include <glib/gi18n.h>

#include "app/resources.h"
#include "app/shortcuts.h"
#include "app/window/workspace.h"

struct _KarstWindow
{
  AdwApplicationWindow parent_instance;

  KarstEditor *editor;
  GSettings *settings;

  KarstSlots slots;
  AdwToastOverlay *toasts;
};

G_DEFINE_FINAL_TYPE (KarstWindow, karst_window, ADW_TYPE_APPLICATION_WINDOW)

KarstEditor *
karst_window_get_editor (KarstWindow *self)
{
  return self->editor;
}

static void
show_toast (KarstWindow *self, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  adw_toast_overlay_add_toast (self->toasts, adw_toast_new (markup));
}

static void
undo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  karst_editor_undo (KARST_WINDOW (widget)->editor);
}

static void
redo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  karst_editor_redo (KARST_WINDOW (widget)->editor);
}

static void
karst_window_finalize (GObject *object)
{
  KarstWindow *self = KARST_WINDOW (object);

  g_clear_object (&self->editor);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (karst_window_parent_class)->finalize (object);
}

#define BIND_SLOT(widget_class, name)                                                              \
  gtk_widget_class_bind_template_child_full (widget_class, #name "_slot", FALSE,                   \
                                             G_STRUCT_OFFSET (KarstWindow, slots.name))

static void
karst_window_class_init (KarstWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = karst_window_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("window"));
  BIND_SLOT (widget_class, play_button);
  BIND_SLOT (widget_class, tools);
  BIND_SLOT (widget_class, overview);
  BIND_SLOT (widget_class, canvas);
  BIND_SLOT (widget_class, panel);
  BIND_SLOT (widget_class, play);
  BIND_SLOT (widget_class, inspector);
  BIND_SLOT (widget_class, problems);
  gtk_widget_class_bind_template_child (widget_class, KarstWindow, toasts);

  gtk_widget_class_install_action (widget_class, "win.undo", NULL, undo);
  gtk_widget_class_install_action (widget_class, "win.redo", NULL, redo);
}

static void
karst_window_init (KarstWindow *self)
{
  int width = 0;
  int height = 0;

  gtk_widget_init_template (GTK_WIDGET (self));
  karst_shortcuts_install (GTK_WINDOW (self));
  self->settings = g_settings_new (KARST_APP_ID);
  g_settings_get (self->settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), width, height);
}

KarstWindow *
karst_window_new (GtkApplication *application, KarstDocument *document)
{
  KarstWindow *self = g_object_new (KARST_TYPE_WINDOW, "application", application, NULL);

  self->editor = karst_editor_new (document);
  g_signal_connect_object (self->editor, "toast", G_CALLBACK (show_toast), self, G_CONNECT_SWAPPED);
  karst_workspace_fill (GTK_WIDGET (self), &self->slots, self->editor);
  return self;
}
