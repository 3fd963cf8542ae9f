/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/canvas/paint.h"

#include "app/widgets.h"

#define LONGEST_STEP (2 * KARST_TILE_SIZE) /* anything more is a new life, or the seam */

static bool
is_shown (const KarstPaint *paint, const KarstTick *tick, int index)
{
  return tick->level == index && tick->x > paint->left - LONGEST_STEP
         && tick->x < paint->right + LONGEST_STEP;
}

/* Whether the step after @tick is as the one before it, so that the path needs no corner there. */
static bool
goes_straight_on (const KarstTick *tick)
{
  return tick[1].x - tick->x == tick->x - tick[-1].x && tick[1].y - tick->y == tick->y - tick[-1].y;
}

void
karst_paint_trail (cairo_t *cr, const KarstPaint *paint, const KarstTick *ticks, int count,
                   int index, KarstColour colour)
{
  bool was_shown = false;

  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  cairo_set_line_width (cr, 2 * paint->pixel);
  karst_set_colour (cr, colour, 1);
  for (int i = 0; i < count; i++)
    {
      const KarstTick *tick = &ticks[i];
      const bool joins = was_shown && ABS (tick->x - tick[-1].x) <= LONGEST_STEP
                         && ABS (tick->y - tick[-1].y) <= LONGEST_STEP;
      const bool is_midway = joins && i + 1 < count && goes_straight_on (tick);

      was_shown = is_shown (paint, tick, index);
      if (was_shown && !(is_midway && is_shown (paint, tick + 1, index)))
        (joins ? cairo_line_to : cairo_move_to) (cr, tick->x, tick->y);
    }
  cairo_stroke (cr);

  for (int i = 0; i < count; i++)
    if (is_shown (paint, &ticks[i], index) && (ticks[i].marks & KARST_MARK_DEATH))
      {
        karst_set_colour (cr, KARST_RED, 1);
        for (int side = -4; side <= 4; side += 8)
          {
            cairo_move_to (cr, ticks[i].x - side, ticks[i].y - 4);
            cairo_line_to (cr, ticks[i].x + side, ticks[i].y + 4);
          }
        cairo_stroke (cr);
      }
    else if (is_shown (paint, &ticks[i], index) && (ticks[i].marks & KARST_MARK_HIT))
      {
        karst_set_colour (cr, KARST_ORANGE, 1);
        cairo_rectangle (cr, ticks[i].x - 2, ticks[i].y - 2, 4, 4);
        cairo_fill (cr);
      }
  cairo_restore (cr);
}
