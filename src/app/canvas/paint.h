/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Drawing over the level, on the canvas and the overview alike.
 *
 *   static void
 *   on_paint (MyPanel *self, cairo_t *cr, const KarstPaint *paint) ...
 *
 *   g_signal_connect_object (editor, "paint", G_CALLBACK (on_paint), self, G_CONNECT_SWAPPED);
 *
 * and call karst_editor_queue_paint() when there is something new to draw. A handler draws in the
 * level's pixels, x from 0 to 2048 and y from 0 to 128, and may run up to a screen's width past
 * either end: it is called once for each lap of the ring that is in view, so what crosses the seam
 * comes out whole. It restores whatever transform or clip it sets. Handlers draw in the order of
 * their connection, over the level and under the tool's marks. */

#pragma once

#include <cairo.h>

#include "app/editor.h"
#include "playtest/session.h"
#include "render/pixels.h"

/* The overview has this much more below the level, for the frame cost. */
#define KARST_STRIP_HEIGHT 24

typedef struct
{
  gboolean is_overview;
  double pixel; /* the size of one of the window's pixels, for line widths */
  double left;  /* nothing outside this range of x is seen */
  double right;
} KarstPaint;

/* The player's path through those of @count ticks that were on the level at @index, with a dot for
 * each hit and a cross for each death. */
void karst_paint_trail (cairo_t *cr, const KarstPaint *paint, const KarstTick *ticks, int count,
                        int index, KarstColour colour);
