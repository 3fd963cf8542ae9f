/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Every key of the application, in one table that both binds the keys and lists them for the user.
 *
 * A window tries its keys last, as an event bubbles up to it. So the focused widget always wins: an
 * entry keeps its letters and its own Ctrl+Z, and the play pane keeps whatever its controller
 * handles. Nothing may use gtk_application_set_accels_for_action(), which would come first. */

#pragma once

#include <gtk/gtk.h>

typedef struct
{
  const char *title;  /* untranslated; NULL ends the table */
  const char *keys;   /* GTK accelerators, with a space between alternatives; NULL for a heading */
  const char *action; /* a detailed name; NULL if a widget handles the keys itself */
} KarstShortcut;

extern const KarstShortcut karst_shortcuts[];

void karst_shortcuts_install (GtkWindow *window);
