/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The column numbers along the top of the canvas. Text is slow to set, so it is kept. */

#pragma once

#include <gtk/gtk.h>

#include "app/canvas/view.h"

/* All zeros at first. */
typedef struct
{
  GskRenderNode *node;
  GdkRGBA colour; /* that it was drawn in */
  PangoLayout *numbers[KARST_COLUMNS];
} KarstRuler;

/* In the font and colour of @widget. */
void karst_ruler_snapshot (KarstRuler *ruler, GtkSnapshot *snapshot, GtkWidget *widget,
                           const KarstView *view);

/* After a change of the view, as a new font also brings; and when it is done with. */
void karst_ruler_invalidate (KarstRuler *ruler);
void karst_ruler_clear (KarstRuler *ruler);
