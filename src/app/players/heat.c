/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/players/heat.h"

#include <math.h>
#include <string.h>

#include "app/widgets.h"
#include "render/level.h"
#include "simulation/heat-map.h"

#define BLACK       0x000000
#define DIMMING     0.45
#define STALE_ALPHA 0.3

/* In the window's pixels. */
#define BADGE_RADIUS 9
#define BADGE_TEXT   12

struct _KarstHeat
{
  GObject parent_instance;
  KarstSimulator *simulator;
  KarstCanvas *canvas;

  KarstFindings *drawn;
  cairo_surface_t *marks; /* of those */
};

G_DEFINE_FINAL_TYPE (KarstHeat, karst_heat, G_TYPE_OBJECT)

static KarstRating
get_rating (const KarstHeat *self)
{
  KarstEditor *editor = karst_simulator_get_editor (self->simulator);

  if (!karst_simulator_is_watched (self->simulator))
    return (KarstRating){ NULL };
  return karst_simulator_get_rating (self->simulator, karst_editor_get_level_index (editor));
}

static cairo_surface_t *
get_marks (KarstHeat *self, const KarstFindings *findings)
{
  static const cairo_user_data_key_t pixels_key;

  if (self->marks != NULL && self->drawn->players == findings->players
      && memcmp (self->drawn->traces, findings->traces, sizeof findings->traces) == 0)
    return self->marks;

  KarstPixels *pixels = karst_heat_map_render_marks (findings, KARST_ALL_TRACES);

  g_free (self->drawn);
  self->drawn = g_memdup2 (findings, sizeof *findings);
  cairo_surface_destroy (self->marks);
  self->marks = cairo_image_surface_create_for_data ((guchar *) pixels->data, CAIRO_FORMAT_ARGB32,
                                                     pixels->width, pixels->height,
                                                     pixels->width * (int) sizeof (KarstColour));
  cairo_surface_set_user_data (self->marks, &pixels_key, pixels,
                               (cairo_destroy_func_t) karst_pixels_free);
  return self->marks;
}

/* The marks of a level that has since been edited are faint, and serve only to aim the edit. */
static void
paint_marks (KarstHeat *self, cairo_t *cr, const KarstPaint *paint, const KarstRating *rating)
{
  const bool is_current = rating->now != NULL;

  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_rectangle (cr, 0, 0, KARST_LEVEL_WIDTH, KARST_LEVEL_HEIGHT);
  cairo_clip (cr);
  if (is_current)
    {
      karst_set_colour (cr, BLACK, DIMMING);
      cairo_paint (cr);
    }
  cairo_set_source_surface (cr, get_marks (self, is_current ? rating->now : rating->before), 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr),
                            paint->pixel > 1 ? CAIRO_FILTER_BILINEAR : CAIRO_FILTER_NEAREST);
  cairo_paint_with_alpha (cr, is_current ? 1 : STALE_ALPHA);
  cairo_restore (cr);
}

/* In the level's pixels. It stands clear of its cell, towards the middle row. */
static graphene_point_t
place_badge (KarstCell cell, double pixel)
{
  const double offset = KARST_TILE_SIZE + BADGE_RADIUS * pixel;

  return GRAPHENE_POINT_INIT ((cell.column + 0.5) * KARST_TILE_SIZE,
                              (cell.row + 0.5) * KARST_TILE_SIZE
                                  + (cell.row < KARST_ROWS / 2 ? offset : -offset));
}

static void
paint_badge (cairo_t *cr, const KarstPaint *paint, KarstCell cell, int number)
{
  const graphene_point_t middle = place_badge (cell, paint->pixel);
  const char digit[] = { (char) ('0' + number), '\0' };
  cairo_text_extents_t extents;

  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_DEFAULT);
  karst_set_colour (cr, KARST_WHITE, 1);
  cairo_set_line_width (cr, paint->pixel);
  cairo_move_to (cr, middle.x, (cell.row + 0.5) * KARST_TILE_SIZE);
  cairo_line_to (cr, middle.x, middle.y);
  cairo_stroke (cr);

  cairo_translate (cr, middle.x, middle.y);
  cairo_scale (cr, paint->pixel, paint->pixel);
  cairo_arc (cr, 0, 0, BADGE_RADIUS, 0, 2 * G_PI);
  cairo_fill (cr);
  karst_set_colour (cr, BLACK, 1);
  cairo_select_font_face (cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
  cairo_set_font_size (cr, BADGE_TEXT);
  cairo_text_extents (cr, digit, &extents);
  cairo_move_to (cr, -extents.x_advance / 2, extents.height / 2);
  cairo_show_text (cr, digit);
  cairo_new_path (cr);
  cairo_restore (cr);
}

static void
paint_dot (cairo_t *cr, KarstCell cell)
{
  karst_set_colour (cr, karst_trace_colour (KARST_TRACE_DEATHS), 1);
  cairo_rectangle (cr, (cell.column - 1) * KARST_TILE_SIZE, (cell.row - 1) * KARST_TILE_SIZE,
                   3 * KARST_TILE_SIZE, 3 * KARST_TILE_SIZE);
  cairo_fill (cr);
}

static void
on_paint (KarstHeat *self, cairo_t *cr, const KarstPaint *paint)
{
  const KarstRating rating = get_rating (self);

  if (!paint->is_overview && (rating.now != NULL || rating.before != NULL) && paint->right > 0
      && paint->left < KARST_LEVEL_WIDTH)
    paint_marks (self, cr, paint, &rating);

  /* Hot spots change places until all have played. */
  if (rating.now == NULL || !rating.is_whole)
    return;
  for (int i = rating.now->n_hot_spots; i-- > 0;)
    if (paint->is_overview)
      paint_dot (cr, rating.now->hot_spots[i].cell);
    else
      paint_badge (cr, paint, rating.now->hot_spots[i].cell, i + 1);
}

/* The press is claimed, so that no tool has it. */
static void
on_pressed (KarstHeat *self, int n_presses, double x, double y, GtkGesture *gesture)
{
  const KarstView *view = karst_canvas_get_view (self->canvas);
  const KarstRating rating = get_rating (self);

  for (int i = 0; rating.is_whole && i < rating.now->n_hot_spots; i++)
    {
      const KarstCell cell = rating.now->hot_spots[i].cell;
      const graphene_point_t middle = place_badge (cell, 1 / view->zoom);
      const double dx =
          remainder (x - karst_view_x (view, middle.x), KARST_LEVEL_WIDTH * view->zoom);

      if (hypot (dx, y - karst_view_y (view, middle.y)) <= BADGE_RADIUS)
        {
          gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
          gtk_widget_activate_action (GTK_WIDGET (self->canvas), "players.watch", "i", i);
          return;
        }
    }
}

static KarstAnnotations *
get_annotations (const KarstHeat *self)
{
  return karst_editor_get_annotations (karst_simulator_get_editor (self->simulator));
}

static void
on_changed (KarstHeat *self)
{
  if (karst_simulator_is_watched (self->simulator))
    karst_annotations_queue_draw (get_annotations (self));
}

static void
karst_heat_finalize (GObject *object)
{
  KarstHeat *self = KARST_HEAT (object);

  cairo_surface_destroy (self->marks);
  g_free (self->drawn);
  g_object_unref (self->simulator);
  G_OBJECT_CLASS (karst_heat_parent_class)->finalize (object);
}

static void
karst_heat_class_init (KarstHeatClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = karst_heat_finalize;
}

static void
karst_heat_init (KarstHeat *self)
{
}

void
karst_heat_install (KarstSimulator *simulator, KarstCanvas *canvas)
{
  KarstHeat *self = g_object_new (KARST_TYPE_HEAT, NULL);
  GtkEventController *click = karst_add_controller (canvas, gtk_gesture_click_new ());

  self->simulator = g_object_ref (simulator);
  self->canvas = canvas;
  g_object_set_data_full (G_OBJECT (canvas), "karst-heat", self, g_object_unref);
  gtk_event_controller_set_propagation_phase (click, GTK_PHASE_CAPTURE);
  karst_follow (click, "pressed", on_pressed, self);
  karst_follow (get_annotations (self), "paint", on_paint, self);
  karst_follow (simulator, "changed", on_changed, self);
  karst_follow (simulator, "notify::watched", karst_annotations_queue_draw, get_annotations (self));
}
