/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/canvas/view.h"

#include <math.h>

#include "render/level.h"

double
karst_view_snap (const KarstView *view, double length)
{
  return round (length * view->scale) / view->scale;
}

double
karst_view_x (const KarstView *view, double x)
{
  return x * view->zoom - karst_view_snap (view, view->left * view->zoom);
}

double
karst_view_y (const KarstView *view, double y)
{
  return y * view->zoom + karst_view_snap (view, KARST_RULER_HEIGHT - view->top * view->zoom);
}

double
karst_view_column_x (const KarstView *view, int column)
{
  return karst_view_snap (view, karst_view_x (view, column * KARST_TILE_SIZE));
}

KarstCell
karst_view_cell_at (const KarstView *view, double x, double y)
{
  const double size = KARST_TILE_SIZE * view->zoom;

  return (KarstCell){ (int) floor ((x - karst_view_x (view, 0)) / size),
                      (int) floor ((y - karst_view_y (view, 0)) / size) };
}

double
karst_view_ring_zoom (const KarstView *view)
{
  return (double) MAX (view->width, KARST_COLUMNS) / KARST_LEVEL_WIDTH;
}

double
karst_view_rows_zoom (const KarstView *view)
{
  const double whole =
      floor ((view->height - KARST_RULER_HEIGHT) * view->scale / KARST_LEVEL_HEIGHT);

  return MAX (whole / view->scale, karst_view_snap (view, 1));
}

double
karst_view_nearest_zoom (const KarstView *view, double zoom)
{
  if (zoom < karst_view_snap (view, 1))
    return MIN (MAX (zoom, karst_view_ring_zoom (view)), karst_view_snap (view, 1));
  return karst_view_snap (view, MIN (zoom, KARST_MAX_ZOOM));
}

double
karst_view_step_zoom (const KarstView *view, int direction)
{
  static const int steps[] = { 1, 2, 3, 4, 6, 8, 12, KARST_MAX_ZOOM };
  double zoom = karst_view_nearest_zoom (view, 0);

  for (size_t i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      const double step = karst_view_snap (view, steps[i]);

      if (direction > 0 ? zoom <= view->zoom : step < view->zoom)
        zoom = step;
    }
  return zoom;
}

void
karst_view_set_zoom (KarstView *view, double zoom, double x, double y)
{
  const double shrink = 1 / view->zoom - 1 / zoom;

  view->left += x * shrink;
  view->top += (y - KARST_RULER_HEIGHT) * shrink;
  view->zoom = zoom;
  karst_view_pan (view, 0, 0);
}

/* A level that is lower than the widget lies in its middle. */
void
karst_view_pan (KarstView *view, double dx, double dy)
{
  const double spare = KARST_LEVEL_HEIGHT - (view->height - KARST_RULER_HEIGHT) / view->zoom;

  view->left += dx / view->zoom;
  view->top = spare < 0 ? spare / 2 : CLAMP (view->top + dy / view->zoom, 0, spare);
}

int
karst_view_nearest_column (const KarstView *view, int column)
{
  const int middle = karst_view_cell_at (view, view->width / 2.0, 0).column;

  return middle + (int8_t) (column - middle);
}

static double
overhang (double start, double end, double low, double high)
{
  return end - start > high - low ? (start + end - low - high) / 2
                                  : MIN (start - low, 0) + MAX (end - high, 0);
}

void
karst_view_show (KarstView *view, KarstBox box)
{
  const double size = KARST_TILE_SIZE * view->zoom;
  const double x = karst_view_x (view, box.column * KARST_TILE_SIZE);
  const double y = karst_view_y (view, box.row * KARST_TILE_SIZE);

  karst_view_pan (view, overhang (x, x + box.width * size, 0, view->width),
                  overhang (y, y + box.height * size, KARST_RULER_HEIGHT, view->height));
}

bool
karst_view_has_column (const KarstView *view, int column)
{
  const double x = karst_view_column_x (view, column);

  return x >= 0 && x < view->width;
}

void
karst_view_centre (KarstView *view, double x)
{
  view->left = x - view->width / view->zoom / 2;
}
