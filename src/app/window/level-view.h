/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The Level view: the canvas across the whole width, and below it the palette, the play pane and
 * the inspectors. It gives the window the "edit", "view" and "play" actions. */

#pragma once

#include "app/window/parts.h"

#define KARST_TYPE_LEVEL_VIEW (karst_level_view_get_type ())
G_DECLARE_FINAL_TYPE (KarstLevelView, karst_level_view, KARST, LEVEL_VIEW, GtkBox)

/* The focus, when it is given to the view, goes to the canvas. */
GtkWidget *karst_level_view_new (const KarstParts *parts);

/* Goes back to the canvas, and cancels a stroke or clears the selection. With none of that to do,
 * and no field to leave, it leaves play. */
void karst_level_view_escape (KarstLevelView *self);

/* Whether the part of the level that is in view looked different in @earlier. */
bool karst_level_view_shows_change (KarstLevelView *self, const KarstProject *earlier);

/* Over the canvas, where a toast covers no control. */
AdwToastOverlay *karst_level_view_get_toasts (KarstLevelView *self);

/* Brings forward a page of the left panel, also if that was hidden, and gives the page. */
GtkWidget *karst_level_view_show_page (KarstLevelView *self, const char *name);
void karst_level_view_show_inspector (KarstLevelView *self, const char *name);
