/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Enlarging a picture so that each of its pixels takes the same whole number of the display's,
 * whatever the display's scale. */

#pragma once

#include <gtk/gtk.h>

#include "model/region.h"
#include "render/pixels.h"

/* Where a picture lies in a widget. */
typedef struct
{
  double x;
  double y;
  double zoom;
  double hairline; /* one of the display's pixels */
} KarstFit;

/* The largest even zoom that is at most @zoom. */
double karst_even_zoom (GtkWidget *widget, double zoom);
/* A picture of this size in the middle of @widget, as large as fits. */
KarstFit karst_fit (GtkWidget *widget, int width, int height);
KarstCell karst_fit_pixel_at (const KarstFit *fit, double x, double y);
/* Adds a box of the picture's pixels to the path. */
void karst_fit_rectangle (const KarstFit *fit, cairo_t *cr, KarstBox box);

void karst_draw_fitted (cairo_t *cr, GtkWidget *widget, const KarstPixels *pixels);
