/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What other parts draw over the level, on the canvas and the overview alike: problems, reach,
 * trails.
 *
 *   static void
 *   on_paint (MyPanel *self, cairo_t *cr, const KarstPaint *paint) ...
 *
 *   g_signal_connect_object (annotations, "paint", G_CALLBACK (on_paint), self, G_CONNECT_SWAPPED);
 *
 * A handler draws in the level's pixels, x from 0 to 2048 and y from 0 to 128, and may run up to a
 * screen's width past either end: it is called once for each lap of the ring that is in view, so
 * what crosses the seam comes out whole. It restores whatever transform or clip it sets. Handlers
 * draw in the order of their connection, over the level and under the tool's marks.
 *
 * The signal "changed" tells the views that there is something new to draw, and "overview-changed"
 * tells only the overview. */

#pragma once

#include <cairo.h>
#include <glib-object.h>

typedef struct
{
  gboolean is_overview;
  double pixel; /* the size of one of the window's pixels, for line widths */
  double left;  /* nothing outside this range of x is seen */
  double right;
} KarstPaint;

#define KARST_TYPE_ANNOTATIONS (karst_annotations_get_type ())
G_DECLARE_FINAL_TYPE (KarstAnnotations, karst_annotations, KARST, ANNOTATIONS, GObject)

KarstAnnotations *karst_annotations_new (void);

/* For those who paint. */
void karst_annotations_queue_draw (KarstAnnotations *self);
void karst_annotations_queue_draw_overview (KarstAnnotations *self);

/* For the views. */
void karst_annotations_paint (KarstAnnotations *self, cairo_t *cr, const KarstPaint *paint);
