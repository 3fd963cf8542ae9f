/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Two things that GTK's shortcuts leave undone.
 *
 * With a layout of another alphabet, a key counts as the Latin one in its place. GTK does that only
 * if a Latin layout is installed as well.
 *
 * And GTK hands the window whatever keys an entry or a menu has no use for, so that a slip while
 * typing could edit a level. */

#pragma once

#include <gtk/gtk.h>

/* Each is for a controller that is on a widget, and serves that widget's whole window. */
void karst_keyboard_serve_any_layout (GtkShortcutController *shortcuts);
/* As above, and the shortcuts are also idle while the focus is in text or in a menu. */
void karst_keyboard_yield_to_typing (GtkShortcutController *shortcuts);

/* What a US keyboard has on the key with this hardware @code, or 0 if it is not a printing key. */
char karst_keyboard_get_legend (guint code);
