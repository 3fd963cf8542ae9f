/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Every key of the application, in one table that both binds the keys and lists them for the user.
 *
 * But for the function keys, a window tries its keys last, as an event bubbles up to it. So the
 * focused widget always wins: an entry keeps its letters and its own Ctrl+Z, and the play pane
 * keeps whatever its controller handles. Nothing may use gtk_application_set_accels_for_action(),
 * which would come first. */

#pragma once

#include <gtk/gtk.h>

void karst_shortcuts_install (GtkWindow *window);
void karst_shortcuts_show (GtkWindow *parent);

/* The key of an action that has just one, as a user would write it. */
char *karst_shortcuts_describe (const char *action);
