/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Which part of the ring the canvas shows. The ring has no ends, so x may be anything.
 *
 * But for the whole ring's, every zoom is even: it gives each of the level's pixels the same whole
 * number of the display's, whatever the display's scale. */

#pragma once

#include "model/region.h"

#define KARST_RULER_HEIGHT 18
#define KARST_MAX_ZOOM     16

typedef struct
{
  int width; /* of the widget, ruler included */
  int height;
  double scale; /* the display's pixels to one of the widget's */
  double zoom;
  double left; /* the level's pixel at the top left, below the ruler */
  double top;
} KarstView;

/* The nearest whole number of the display's pixels. */
double karst_view_snap (const KarstView *view, double length);

/* The widget's coordinates of a level's pixel. */
double karst_view_x (const KarstView *view, double x);
double karst_view_y (const KarstView *view, double y);
/* A column's left edge, on one of the display's pixels. */
double karst_view_column_x (const KarstView *view, int column);
KarstCell karst_view_cell_at (const KarstView *view, double x, double y);

/* The whole ring's zoom, and the largest even one that shows all the rows. */
double karst_view_ring_zoom (const KarstView *view);
double karst_view_rows_zoom (const KarstView *view);

/* The nearest to @zoom that the view can have. */
double karst_view_nearest_zoom (const KarstView *view, double zoom);

/* The next zoom in, or with a negative @direction out. */
double karst_view_step_zoom (const KarstView *view, int direction);

/* Keeps the point @x, @y of the widget where it is. */
void karst_view_set_zoom (KarstView *view, double zoom, double x, double y);

/* By the widget's pixels. */
void karst_view_pan (KarstView *view, double dx, double dy);

/* The lap of @column that is nearest to the middle. */
int karst_view_nearest_column (const KarstView *view, int column);

bool karst_view_has_column (const KarstView *view, int column);

/* Pans as little as shows all of @box. */
void karst_view_show (KarstView *view, KarstBox box);
void karst_view_centre (KarstView *view, double x);
