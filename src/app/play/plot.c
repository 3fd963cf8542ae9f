/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/play/plot.h"

#include "app/widgets.h"

/* The time across it grows with the run, from a second to a minute. */
#define LEAST_TICKS 25
#define MOST_TICKS  1500

#define LINE_WIDTH   2
#define AREA_OPACITY 0.18

struct _KarstPlot
{
  KarstPlayerView parent_instance;
};

G_DEFINE_FINAL_TYPE (KarstPlot, karst_plot, KARST_TYPE_PLAYER_VIEW)

typedef struct
{
  cairo_t *cr;
  const KarstTick *ticks;
  int n_ticks;
  double step; /* pixels to a tick */
  int height;
} Plot;

static int
x_of (const Plot *plot, int index)
{
  return (int) (index * plot->step);
}

static int
y_of (const Plot *plot, int amount)
{
  return (plot->height - LINE_WIDTH) * (KARST_MAX_TANK - MIN (amount, KARST_MAX_TANK))
         / KARST_MAX_TANK;
}

static void
draw_marks (const Plot *plot, KarstMarks mark, KarstColour colour)
{
  karst_set_colour (plot->cr, colour, 1);
  for (int i = 0; i < plot->n_ticks; i++)
    if (plot->ticks[i].marks & mark)
      cairo_rectangle (plot->cr, x_of (plot, i), 0, LINE_WIDTH, plot->height);
  cairo_fill (plot->cr);
}

static int
get_fuel (const KarstTick *tick)
{
  return tick->fuel;
}

static int
get_shield (const KarstTick *tick)
{
  return tick->shield;
}

/* The index of the next tick with another amount, or else the end. */
static int
find_change (const Plot *plot, int (*get) (const KarstTick *tick), int start)
{
  int end = start;

  while (end < plot->n_ticks && get (&plot->ticks[end]) == get (&plot->ticks[start]))
    end++;
  return end;
}

/* An amount goes in whole units, so its line is a staircase of rectangles, which is quick to fill.
 */
static void
draw_amount (const Plot *plot, int (*get) (const KarstTick *tick), KarstColour colour)
{
  karst_set_colour (plot->cr, colour, 1);
  for (int start = 0, end = 0; start < plot->n_ticks; start = end)
    {
      const int amount = get (&plot->ticks[start]);

      end = find_change (plot, get, start);

      const int left = x_of (plot, start), right = x_of (plot, end), y = y_of (plot, amount);
      const int next_y = end < plot->n_ticks ? y_of (plot, get (&plot->ticks[end])) : y;

      cairo_rectangle (plot->cr, left, y, right - left, LINE_WIDTH);
      cairo_rectangle (plot->cr, right, MIN (y, next_y), LINE_WIDTH, ABS (next_y - y) + LINE_WIDTH);
    }
  cairo_fill (plot->cr);
}

static void
draw_fuel_area (const Plot *plot)
{
  karst_set_colour (plot->cr, KARST_ORANGE, AREA_OPACITY);
  for (int start = 0, end = 0; start < plot->n_ticks; start = end)
    {
      const int y = y_of (plot, plot->ticks[start].fuel);

      end = find_change (plot, get_fuel, start);
      cairo_rectangle (plot->cr, x_of (plot, start), y, x_of (plot, end) - x_of (plot, start),
                       plot->height - y);
    }
  cairo_fill (plot->cr);
}

static void
draw_quarters (const Plot *plot, GtkWidget *widget)
{
  karst_set_foreground (plot->cr, widget, 0.12);
  for (int quarter = 0; quarter <= 4; quarter++)
    cairo_rectangle (plot->cr, 0, y_of (plot, KARST_MAX_TANK * quarter / 4) + 1,
                     gtk_widget_get_width (widget), 1);
  cairo_fill (plot->cr);
}

static void
karst_plot_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const KarstSession *session = karst_player_get_session (karst_player_view_get_player (widget));

  if (session == NULL)
    return;

  const int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  const int last = karst_session_get_position (session);
  const int first = MAX (karst_session_get_first (session), last - MOST_TICKS);
  const int n_ticks = last - first + 1;
  const Plot plot = {
    .cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height)),
    .ticks = karst_session_get_tick (session, first),
    .n_ticks = n_ticks,
    .step = (double) (width - LINE_WIDTH) / MAX (n_ticks, LEAST_TICKS),
    .height = height,
  };

  draw_quarters (&plot, widget);
  draw_fuel_area (&plot);
  draw_marks (&plot, KARST_MARK_REFILL, KARST_GREEN);
  draw_marks (&plot, KARST_MARK_DEATH, KARST_RED);
  draw_amount (&plot, get_shield, KARST_BLUE);
  draw_amount (&plot, get_fuel, KARST_ORANGE);
  cairo_destroy (plot.cr);
}

static void
karst_plot_attach (KarstPlayerView *view, KarstPlayer *player)
{
  karst_follow (player, "notify::seconds", gtk_widget_queue_draw, view);
}

static void
karst_plot_class_init (KarstPlotClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = karst_plot_snapshot;
  KARST_PLAYER_VIEW_CLASS (klass)->attach = karst_plot_attach;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
karst_plot_init (KarstPlot *self)
{
}
