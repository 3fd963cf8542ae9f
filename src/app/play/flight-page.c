/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/play/flight-page.h"

#include <glib/gi18n.h>

#include "analysis/cost.h"
#include "app/resources.h"
#include "app/widgets.h"

#define PLOT_TICKS 1500
#define UNKNOWN    (-1)
#define NO_VALUE   "—"

struct _KarstFlightPage
{
  AdwBin parent_instance;
  KarstPlayer *player;

  GtkDrawingArea *ring, *plot, *meter;
  GtkLabel *scroll, *facing, *altitude, *source, *exposed, *fuel, *accumulator, *range, *shield,
      *lives, *cost;
};

G_DEFINE_FINAL_TYPE (KarstFlightPage, karst_flight_page, ADW_TYPE_BIN)

static int
read_watch (const KarstFlightPage *self, const char *id)
{
  const KarstSession *session = karst_player_get_session (self->player);

  return session != NULL ? karst_profile_read (karst_session_get_profile (session), id,
                                               karst_session_get_state (session), UNKNOWN)
                         : UNKNOWN;
}

static void
show_number (GtkLabel *label, int value)
{
  karst_label_printf (label, value == UNKNOWN ? NO_VALUE "%.0d" : "%d", MAX (value, 0));
}

/* The column that the latest scroll brought in. */
static int
find_exposed (const KarstFlightPage *self)
{
  const int scroll = read_watch (self, "scroll");

  return scroll == UNKNOWN
             ? UNKNOWN
             : (uint8_t) (scroll
                          + (read_watch (self, "facing") != 0 ? KARST_SCREEN_COLUMNS - 1 : 0));
}

static void
update (KarstFlightPage *self)
{
  const KarstSession *session = karst_player_get_session (self->player);
  const KarstTick *tick = karst_player_get_tick (self->player);
  const int scroll = read_watch (self, "scroll"), facing = read_watch (self, "facing");
  const int address = scroll == UNKNOWN
                          ? UNKNOWN
                          : karst_layout_cell_address (&karst_session_get_profile (session)->layout,
                                                       tick->level, scroll, 0);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  show_number (self->scroll, scroll);
  show_number (self->altitude, read_watch (self, "altitude"));
  show_number (self->exposed, find_exposed (self));
  show_number (self->fuel, read_watch (self, "fuel"));
  show_number (self->accumulator, read_watch (self, "fuel_accumulator"));
  show_number (self->shield, read_watch (self, "shield"));
  show_number (self->lives, read_watch (self, "lives"));
  show_number (self->cost, tick != NULL ? (int) tick->tstates : UNKNOWN);
  show_number (self->range, session != NULL
                                ? karst_profile_range (karst_session_get_profile (session),
                                                       karst_session_get_state (session))
                                : UNKNOWN);
  karst_label_printf (self->facing, "%s",
                      facing == UNKNOWN ? NO_VALUE
                      : facing          ? _ ("right")
                                        : _ ("left"));
  karst_label_printf (self->source, address == UNKNOWN ? NO_VALUE "%.0X" : "$%04X",
                      MAX (address, 0));
  gtk_widget_queue_draw (GTK_WIDGET (self->ring));
  gtk_widget_queue_draw (GTK_WIDGET (self->plot));
  gtk_widget_queue_draw (GTK_WIDGET (self->meter));
}

/* Column 0 is at the top, and the columns run clockwise. */
static void
draw_arc (cairo_t *cr, double radius, int column, int count)
{
  cairo_arc (cr, 0, 0, radius, 2 * G_PI * column / KARST_COLUMNS - G_PI_2,
             2 * G_PI * (column + count) / KARST_COLUMNS - G_PI_2);
  cairo_stroke (cr);
}

static void
draw_ring (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  const double radius = MIN (width, height) / 2.0 - 8;

  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_set_line_width (cr, 9);
  karst_set_foreground (cr, area, 0.15);
  draw_arc (cr, radius, 0, KARST_COLUMNS);
  karst_set_foreground (cr, area, 0.7);
  draw_arc (cr, radius, -1, 2);
  if (read_watch (self, "scroll") == UNKNOWN)
    return;
  karst_set_colour (cr, KARST_BLUE, 1);
  draw_arc (cr, radius, read_watch (self, "scroll"), KARST_SCREEN_COLUMNS);
  cairo_set_line_width (cr, 15);
  karst_set_colour (cr, KARST_ORANGE, 1);
  draw_arc (cr, radius, find_exposed (self) - 1, 3);
}

static void
draw_plot (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const KarstSession *session = karst_player_get_session (KARST_FLIGHT_PAGE (data)->player);

  karst_set_foreground (cr, area, 0.07);
  cairo_paint (cr);
  if (session == NULL)
    return;

  const int last = karst_session_get_position (session);
  const int first = MAX (karst_session_get_first (session), last - PLOT_TICKS);
  const double step = (double) width / MAX (last - first, PLOT_TICKS / 6);
  const int stride = MAX ((int) (3 / step), 1);

  karst_set_colour (cr, KARST_GREEN, 1);
  for (int i = first; i <= last; i++)
    if (karst_session_get_tick (session, i)->marks & KARST_MARK_REFILL)
      cairo_rectangle (cr, (int) ((i - first) * step) - 1, 0, 2, height);
  cairo_fill (cr);
  for (int is_fuel = 0; is_fuel < 2; is_fuel++)
    {
      karst_set_colour (cr, is_fuel ? KARST_ORANGE : KARST_BLUE, 1);
      for (int i = first; i <= last; i += stride)
        {
          const KarstTick *tick = karst_session_get_tick (session, i);

          cairo_line_to (
              cr, (i - first) * step,
              height - 2 - (height - 6.0) * (is_fuel ? tick->fuel : tick->shield) / KARST_MAX_TANK);
        }
      cairo_stroke (cr);
    }
}

/* Full at one and a half ticks, with a mark at one. */
static void
draw_meter (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const KarstTick *tick = karst_player_get_tick (KARST_FLIGHT_PAGE (data)->player);
  const double share = tick != NULL ? (double) tick->tstates / KARST_TICK_TSTATES : 0;
  const int mark = width * 2 / 3;

  karst_set_foreground (cr, area, 0.15);
  cairo_paint (cr);
  karst_set_colour (cr, share > 1 ? KARST_RED : KARST_GREEN, 1);
  cairo_rectangle (cr, 0, 0, (int) (share * mark), height);
  cairo_fill (cr);
  karst_set_foreground (cr, area, 0.8);
  cairo_rectangle (cr, mark, 0, 1, height);
  cairo_fill (cr);
}

static void
karst_flight_page_class_init (KarstFlightPageClass *klass)
{
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass), KARST_UI ("flight-page"));
  karst_bind_children (klass, KarstFlightPage, ring, plot, meter, scroll, facing, altitude, source,
                       exposed, fuel, accumulator, range, shield, lives, cost);
}

static void
karst_flight_page_init (KarstFlightPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->ring, draw_ring, self, NULL);
  gtk_drawing_area_set_draw_func (self->plot, draw_plot, self, NULL);
  gtk_drawing_area_set_draw_func (self->meter, draw_meter, self, NULL);
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
}

GtkWidget *
karst_flight_page_new (KarstPlayer *player)
{
  KarstFlightPage *self = g_object_new (KARST_TYPE_FLIGHT_PAGE, NULL);

  self->player = player;
  karst_follow (player, "readings", update, self);
  return GTK_WIDGET (self);
}
