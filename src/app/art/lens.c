/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/art/lens.h"

#include <math.h>

#define MAX_ZOOM 32

/* Where the picture starts along one axis. It leaves no gap at an edge that it could fill. */
static double
place (double room, double length, double centre)
{
  return round (length <= room ? (room - length) / 2 : CLAMP (room / 2 - centre, room - length, 0));
}

KarstFit
karst_lens_fit (const KarstLens *lens, GtkWidget *widget, KarstBox size)
{
  KarstFit fit = karst_fit (widget, size.width, size.height);

  if (lens->doublings > 0)
    {
      fit.zoom *= 1 << lens->doublings;
      fit.x =
          place (gtk_widget_get_width (widget), size.width * fit.zoom, lens->centre.x * fit.zoom);
      fit.y =
          place (gtk_widget_get_height (widget), size.height * fit.zoom, lens->centre.y * fit.zoom);
    }
  return fit;
}

/* So that the picture starts at @x, @y. */
static void
move_to (KarstLens *lens, GtkWidget *widget, double zoom, double x, double y)
{
  lens->centre = GRAPHENE_POINT_INIT ((gtk_widget_get_width (widget) / 2.0 - x) / zoom,
                                      (gtk_widget_get_height (widget) / 2.0 - y) / zoom);
}

void
karst_lens_zoom (KarstLens *lens, GtkWidget *widget, KarstBox size, int step, KarstCell pixel)
{
  const KarstFit fit = karst_lens_fit (lens, widget, size);
  const double zoom = ldexp (fit.zoom, step), growth = zoom - fit.zoom;

  if (lens->doublings + step < 0 || (step > 0 && zoom > MAX_ZOOM))
    return;
  lens->doublings += step;
  move_to (lens, widget, zoom, fit.x - (pixel.column + 0.5) * growth,
           fit.y - (pixel.row + 0.5) * growth);
}

void
karst_lens_pan (KarstLens *lens, GtkWidget *widget, KarstBox size, double dx, double dy)
{
  const KarstFit fit = karst_lens_fit (lens, widget, size);

  move_to (lens, widget, fit.zoom, fit.x - dx, fit.y - dy);
}

static double
measure_overhang (double start, double length, double room)
{
  return start < 0 ? start : MAX (start + length - room, 0);
}

void
karst_lens_reveal (KarstLens *lens, GtkWidget *widget, KarstBox size, KarstCell pixel)
{
  const KarstFit fit = karst_lens_fit (lens, widget, size);

  karst_lens_pan (
      lens, widget, size,
      measure_overhang (fit.x + pixel.column * fit.zoom, fit.zoom, gtk_widget_get_width (widget)),
      measure_overhang (fit.y + pixel.row * fit.zoom, fit.zoom, gtk_widget_get_height (widget)));
}
