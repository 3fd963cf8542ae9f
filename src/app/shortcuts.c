/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/shortcuts.h"

#include <glib/gi18n.h>

const KarstShortcut karst_shortcuts[] = {
  { .title = N_ ("Project") },
  { N_ ("Close window"), "<Control>w", "window.close" },

  { .title = N_ ("Editing") },
  { N_ ("Undo"), "<Control>z", "win.undo" },
  { N_ ("Redo"), "<Control><Shift>z <Control>y", "win.redo" },

  { .title = N_ ("Tools") },

  { .title = N_ ("View") },

  { .title = N_ ("Pixel Editor") },

  { .title = N_ ("Play-Test") },

  {},
};

static void
add_keys (GtkShortcutController *controller, const KarstShortcut *row)
{
  g_auto (GStrv) keys = g_strsplit (row->keys, " ", -1);
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  if (!g_action_parse_detailed_name (row->action, &name, &target, NULL))
    g_return_if_reached ();

  /* Menus show the key that was added last. */
  for (int i = (int) g_strv_length (keys) - 1; i >= 0; i--)
    {
      GtkShortcut *shortcut = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys[i]),
                                                gtk_named_action_new (name));

      gtk_shortcut_set_arguments (shortcut, target);
      gtk_shortcut_controller_add_shortcut (controller, shortcut);
    }
}

void
karst_shortcuts_install (GtkWindow *window)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_widget_add_controller (GTK_WIDGET (window), controller);
  for (const KarstShortcut *row = karst_shortcuts; row->title != NULL; row++)
    if (row->action != NULL)
      add_keys (GTK_SHORTCUT_CONTROLLER (controller), row);
}
