/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Every key of the application, in tables that both bind the keys and list them for the user.
 *
 * But for the function keys, a window tries its keys last, as an event bubbles up to it. So the
 * focused widget always wins: an entry keeps its letters and its own Ctrl+Z, and the play pane
 * keeps whatever its controller handles. Nothing may use gtk_application_set_accels_for_action(),
 * which would come first. */

#pragma once

#include <gtk/gtk.h>

typedef enum
{
  KARST_KEYS_WINDOW,
  KARST_KEYS_LEVEL_VIEW,
  KARST_KEYS_ART_VIEW,
  KARST_KEYS_LEVELS_PAGE,
} KarstKeyScope;

/* The keys work anywhere in @widget's window, for as long as @widget is on show. */
void karst_shortcuts_install (GtkWidget *widget, KarstKeyScope scope);
void karst_shortcuts_show (GtkWindow *parent);
