/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/play/ring.h"

#include <math.h>

#include "app/throttle.h"
#include "app/widgets.h"
#include "render/level.h"
#include "render/map.h"

#define LEAST_SIZE 96
#define RIM        6    /* round the cave, for the range */
#define HOLE       0.56 /* of the cave's outer radius */
#define SHADE      0.35
#define NO_CELL    G_MAXUINT16

struct _KarstRing
{
  KarstPlayerView parent_instance;

  /* The cave, in the display's pixels. Each has the place in the map of the cell that it shows. */
  cairo_surface_t *cave;
  guint16 *cells;
  bool is_current;
};

G_DEFINE_FINAL_TYPE (KarstRing, karst_ring, KARST_TYPE_PLAYER_VIEW)

/* For a point as far from the centre as it is in outer radii. */
static guint16
find_cell (double x, double y)
{
  const double depth = (1 - sqrt (x * x + y * y)) / (1 - HOLE);

  if (depth < 0 || depth >= 1)
    return NO_CELL;

  const double turns = atan2 (-x, y) / (2 * G_PI) + 0.5;

  return (int) (depth * KARST_ROWS) * KARST_COLUMNS + (int) (turns * KARST_COLUMNS) % KARST_COLUMNS;
}

static void
resize_cave (KarstRing *self, int size)
{
  g_clear_pointer (&self->cave, cairo_surface_destroy);
  self->cave = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size, size);
  self->cells = g_renew (guint16, self->cells, size * size);
  for (int y = 0; y < size; y++)
    for (int x = 0; x < size; x++)
      self->cells[y * size + x] = find_cell ((2.0 * x + 1) / size - 1, (2.0 * y + 1) / size - 1);
  self->is_current = false;
}

static void
render_cave (KarstRing *self, KarstEditor *editor)
{
  g_autoptr (KarstPixels) map =
      karst_render_map (karst_editor_get_project (editor), karst_editor_get_level (editor));
  const int size = cairo_image_surface_get_width (self->cave);

  cairo_surface_flush (self->cave);

  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (self->cave);

  for (int i = 0; i < size * size; i++)
    if (self->cells[i] != NO_CELL)
      pixels[i] = map->data[self->cells[i]];
  cairo_surface_mark_dirty (self->cave);
  self->is_current = true;
}

static void
draw_cave (KarstRing *self, cairo_t *cr, KarstEditor *editor, int radius)
{
  const double scale = karst_get_scale (self);
  const int size = (int) (2 * radius * scale);

  if (self->cave == NULL || cairo_image_surface_get_width (self->cave) != size)
    resize_cave (self, size);
  if (!self->is_current)
    render_cave (self, editor);
  cairo_save (cr);
  cairo_translate (cr, -radius, -radius);
  cairo_scale (cr, 1 / scale, 1 / scale);
  cairo_set_source_surface (cr, self->cave, 0, 0);
  cairo_paint (cr);
  cairo_restore (cr);
}

static double
angle_of (double column)
{
  return 2 * G_PI * column / KARST_COLUMNS - G_PI_2;
}

static void
draw_range (cairo_t *cr, int radius, double column, int range)
{
  const double reach = MIN (range, KARST_COLUMNS / 2);

  karst_set_colour (cr, KARST_ORANGE, 1);
  cairo_set_line_width (cr, RIM / 2.0);
  cairo_arc (cr, 0, 0, radius + RIM * 2 / 3.0, angle_of (column - reach),
             angle_of (column + reach));
  cairo_stroke (cr);
}

static void
trace_sector (cairo_t *cr, double outer, double inner, double from, double to)
{
  cairo_arc (cr, 0, 0, outer, from, to);
  cairo_arc_negative (cr, 0, 0, inner, to, from);
  cairo_close_path (cr);
}

/* What is off the screen is in shade, since a frame alone is lost on a level of its own colour. */
static void
draw_screen (cairo_t *cr, int radius, int scroll)
{
  const double from = angle_of (scroll), to = angle_of (scroll + KARST_SCREEN_COLUMNS);

  cairo_set_source_rgba (cr, 0, 0, 0, SHADE);
  trace_sector (cr, radius, radius * HOLE, to, from + 2 * G_PI);
  cairo_fill (cr);
  karst_set_colour (cr, KARST_YELLOW, 1);
  cairo_set_line_width (cr, 2);
  trace_sector (cr, radius - 1, radius * HOLE + 1, from, to);
  cairo_stroke (cr);
}

static void
draw_player (cairo_t *cr, int radius, double column, int y)
{
  const double distance = radius * (1 - (1 - HOLE) * y / KARST_LEVEL_HEIGHT);

  karst_set_colour (cr, KARST_WHITE, 1);
  cairo_arc (cr, distance * cos (angle_of (column)), distance * sin (angle_of (column)), 3, 0,
             2 * G_PI);
  cairo_fill (cr);
}

static void
draw_flight (cairo_t *cr, int radius, const KarstSession *session, const KarstTick *tick)
{
  const double column = (double) tick->x / KARST_TILE_SIZE;
  const int range = karst_session_get_range (session);

  if (range > 0)
    draw_range (cr, radius, column, range);
  draw_screen (cr, radius, tick->scroll);
  draw_player (cr, radius, column, tick->y);
}

static void
karst_ring_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  KarstPlayer *player = karst_player_view_get_player (widget);
  const KarstTick *tick = karst_player_get_tick_on_map (player);
  const int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  const int x = width / 2, y = height / 2, outer = MIN (x, y);
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (x - outer, y - outer, 2 * outer, 2 * outer));

  cairo_translate (cr, x, y);
  draw_cave (KARST_RING (widget), cr, karst_player_get_editor (player), outer - RIM);
  if (tick != NULL)
    draw_flight (cr, outer - RIM, karst_player_get_session (player), tick);
  cairo_destroy (cr);
}

static void
karst_ring_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = LEAST_SIZE;
}

/* A running game brings readings often enough, and so keeps a stroke from redrawing the ring. */
static void
on_level_changed (KarstRing *self)
{
  self->is_current = false;
  if (!karst_player_is_running (karst_player_view_get_player (self)))
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
karst_ring_attach (KarstPlayerView *view, KarstPlayer *player)
{
  karst_follow (karst_player_get_editor (player), "shown-changed", karst_throttle_ask,
                karst_throttle_new (view, G_CALLBACK (on_level_changed)));
  karst_follow (player, "readings", gtk_widget_queue_draw, view);
}

static void
karst_ring_finalize (GObject *object)
{
  KarstRing *self = KARST_RING (object);

  g_clear_pointer (&self->cave, cairo_surface_destroy);
  g_free (self->cells);
  G_OBJECT_CLASS (karst_ring_parent_class)->finalize (object);
}

static void
karst_ring_class_init (KarstRingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = karst_ring_finalize;
  widget_class->measure = karst_ring_measure;
  widget_class->snapshot = karst_ring_snapshot;
  KARST_PLAYER_VIEW_CLASS (klass)->attach = karst_ring_attach;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
karst_ring_init (KarstRing *self)
{
}
