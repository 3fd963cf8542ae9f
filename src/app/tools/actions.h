/* SPDX-License-Identifier: GPL-2.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "app/tools/hand.h"

/* Gives @widget the "edit" actions, on selections, stamps and columns; "brush" and "layers", one
 * for each property of those; and "options", the tools' own. */
void karst_edit_actions_install (GtkWidget *widget, KarstHand *hand);
