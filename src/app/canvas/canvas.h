/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The level, to look at and to paint on. It emits "view-changed" when it pans or zooms. */

#pragma once

#include <gtk/gtk.h>

#include "app/canvas/view.h"
#include "app/tools/hand.h"

#define KARST_TYPE_CANVAS (karst_canvas_get_type ())
G_DECLARE_FINAL_TYPE (KarstCanvas, karst_canvas, KARST, CANVAS, GtkDrawingArea)

/* Also gives @window the "view" actions. */
KarstCanvas *karst_canvas_new (GtkWidget *window, KarstHand *hand);

const KarstView *karst_canvas_get_view (KarstCanvas *self);

/* On the level's pixel @x. */
void karst_canvas_centre (KarstCanvas *self, double x);

/* Keeps the game's screen in view, unless the designer is at work on the canvas. */
void karst_canvas_follow (KarstCanvas *self, int scroll);
