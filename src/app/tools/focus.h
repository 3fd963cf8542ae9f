/* SPDX-License-Identifier: GPL-2.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Call it before hiding or replacing @widget. If the focus is in there, the canvas takes it; GTK
 * would give it to the next control, where the designer does not expect their keys to go. */
void karst_focus_rescue (gpointer widget);
