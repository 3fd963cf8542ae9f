/* SPDX-License-Identifier: GPL-2.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "app/tools/hand.h"

/* Gives @window the "edit" actions, on selections, stamps and columns, and the "editor" actions,
 * one for each of the editor's settings. */
void karst_edit_actions_install (GtkWidget *window, KarstHand *hand);
