/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/tools/focus.h"

void
karst_focus_rescue (gpointer widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (focus != NULL && (focus == widget || gtk_widget_is_ancestor (focus, widget)))
    gtk_widget_activate_action (widget, "view.focus", NULL);
}
