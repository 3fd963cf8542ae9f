/* SPDX-License-Identifier: GPL-2.0-or-later */

/* How the designer has arranged the window: where its dividers are, and which panels show. Each is
 * a key of the "arrangement" schema, and all windows follow it. */

#pragma once

#include <gtk/gtk.h>

GSettings *karst_arrangement_new (void);

/* Gives @window an action "arrangement.KEY" for each panel, and "arrangement.reset". */
void karst_arrangement_install_actions (GtkWidget *window);

/* Shows @panel for as long as the boolean @key is set. */
void karst_arrangement_bind_panel (gpointer panel, const char *key);
void karst_arrangement_show_panel (const char *key);
