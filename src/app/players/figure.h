/* SPDX-License-Identifier: GPL-2.0-or-later */

/* One number about the players, under its title and over what it was before. */

#pragma once

#include <gtk/gtk.h>

#define KARST_TYPE_FIGURE (karst_figure_get_type ())
G_DECLARE_FINAL_TYPE (KarstFigure, karst_figure, KARST, FIGURE, GtkBox)

GtkWidget *karst_figure_new (const char *title, const char *explanation);

/* NULL is a number that is not known. */
void karst_figure_set (KarstFigure *self, const char *now, const char *before);
