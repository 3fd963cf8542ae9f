/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/art/fit.h"

#include <math.h>

#include "app/widgets.h"

static double
snap (GtkWidget *widget, double length)
{
  return floor (length * karst_get_scale (widget)) / karst_get_scale (widget);
}

double
karst_even_zoom (GtkWidget *widget, double zoom)
{
  return snap (widget, zoom) > 0 ? snap (widget, zoom) : zoom;
}

KarstFit
karst_fit (GtkWidget *widget, int width, int height)
{
  const double room_x = gtk_widget_get_width (widget), room_y = gtk_widget_get_height (widget);
  const double zoom = karst_even_zoom (widget, MIN (room_x / width, room_y / height));

  return (KarstFit){ snap (widget, (room_x - zoom * width) / 2),
                     snap (widget, (room_y - zoom * height) / 2), zoom,
                     1 / karst_get_scale (widget) };
}

KarstCell
karst_fit_pixel_at (const KarstFit *fit, double x, double y)
{
  return (KarstCell){ (int) floor ((x - fit->x) / fit->zoom),
                      (int) floor ((y - fit->y) / fit->zoom) };
}

void
karst_fit_rectangle (const KarstFit *fit, cairo_t *cr, KarstBox box)
{
  cairo_rectangle (cr, fit->x + box.column * fit->zoom, fit->y + box.row * fit->zoom,
                   box.width * fit->zoom, box.height * fit->zoom);
}

void
karst_draw_fitted (cairo_t *cr, GtkWidget *widget, const KarstPixels *pixels)
{
  const KarstFit fit = karst_fit (widget, pixels->width, pixels->height);

  karst_draw_pixels (cr, pixels, fit.x, fit.y, fit.zoom, fit.zoom);
}
