/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The column numbers along the top of the canvas. */

#pragma once

#include <gtk/gtk.h>

#include "app/canvas/view.h"

/* Text is dear. A widget that shows the same node again has none of it laid out or drawn again. */
GskRenderNode *karst_ruler_draw (GtkWidget *widget, const KarstView *view);
