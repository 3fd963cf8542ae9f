/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Buttons for the Spectrum's eight colours. */

#pragma once

#include <gtk/gtk.h>

/* Fills the boxes with choices for the actions "ink" and "paper" of @group. */
void karst_add_swatches (GtkBox *inks, GtkBox *papers, const char *group);
