/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Menus that cost nothing until they are opened. */

#pragma once

#include <gtk/gtk.h>

/* A template callback, in place of the property "menu-model":
 *
 *   <signal name="realize" handler="karst_defer_menu" object="MENU" swapped="no"/> */
void karst_defer_menu (GtkMenuButton *button, GMenuModel *menu);
