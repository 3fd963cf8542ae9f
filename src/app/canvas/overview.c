/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/canvas/overview.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/canvas/paint.h"
#include "app/throttle.h"
#include "app/widgets.h"
#include "render/level.h"
#include "render/map.h"

#define HEIGHT (3 * KARST_ROWS)

struct _KarstOverview
{
  GtkDrawingArea parent_instance;
  KarstEditor *editor;
  KarstCanvas *canvas;
};

G_DEFINE_FINAL_TYPE (KarstOverview, karst_overview, GTK_TYPE_DRAWING_AREA)

static KarstPixels *
render_map (const KarstProject *project, const KarstLevel *level)
{
  KarstPixels *pixels = karst_render_map (project, level);

  for (KarstObject object = KARST_NO_OBJECT; karst_object_next (level, &object);)
    {
      const KarstColour marker = karst_object_describe (object.kind)->marker;
      const KarstBox box = karst_object_bounds (level, object);

      if (marker != 0)
        *karst_pixels_at (pixels, (uint8_t) box.column, box.row) = marker;
    }
  return pixels;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  KarstOverview *self = KARST_OVERVIEW (area);
  const KarstView *view = karst_canvas_get_view (self->canvas);
  const double scale = (double) width / KARST_LEVEL_WIDTH;
  const double left = view->left - KARST_LEVEL_WIDTH * floor (view->left / KARST_LEVEL_WIDTH);
  g_autoptr (KarstPixels) pixels =
      render_map (karst_editor_get_project (self->editor), karst_editor_get_level (self->editor));

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  karst_draw_pixels (cr, pixels, 0, 0, (double) width / KARST_COLUMNS,
                     (double) HEIGHT / KARST_ROWS);
  for (int lap = -1; lap <= 1; lap++)
    {
      const double origin = lap * KARST_LEVEL_WIDTH;
      const KarstPaint paint = { TRUE, 1 / scale, -origin, KARST_LEVEL_WIDTH - origin };

      cairo_save (cr);
      cairo_scale (cr, scale, (double) HEIGHT / KARST_LEVEL_HEIGHT);
      cairo_translate (cr, origin, 0);
      karst_annotations_paint (karst_editor_get_annotations (self->editor), cr, &paint);
      cairo_restore (cr);

      karst_set_colour (cr, KARST_WHITE, 1);
      cairo_rectangle (cr, round ((left + origin) * scale) + 1, 1,
                       round (view->width / view->zoom * scale) - 2, HEIGHT - 2);
      cairo_stroke (cr);
    }
}

static void
on_drag (KarstOverview *self, double unused_x, double unused_y, GtkGesture *gesture)
{
  double x, y;

  if (gtk_gesture_get_point (gesture, gtk_gesture_get_last_updated_sequence (gesture), &x, &y))
    karst_canvas_centre (self->canvas,
                         x * KARST_LEVEL_WIDTH / gtk_widget_get_width (GTK_WIDGET (self)));
}

static void
karst_overview_class_init (KarstOverviewClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
karst_overview_init (KarstOverview *self)
{
  gpointer drag = karst_add_controller (self, gtk_gesture_drag_new ());

  karst_set_name (self, _ ("Overview of the Level"));
  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (self),
                                       HEIGHT + KARST_STRIP_HEIGHT * HEIGHT / KARST_LEVEL_HEIGHT);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  karst_follow (drag, "drag-begin", on_drag, self);
  karst_follow (drag, "drag-update", on_drag, self);
}

GtkWidget *
karst_overview_new (KarstEditor *editor, KarstCanvas *canvas)
{
  KarstOverview *self = g_object_new (KARST_TYPE_OVERVIEW, NULL);
  KarstThrottle *throttle = karst_throttle_new (self, G_CALLBACK (gtk_widget_queue_draw));

  self->editor = editor;
  self->canvas = canvas;
  karst_follow (editor, "shown-changed", karst_throttle_ask, throttle);
  karst_follow (karst_editor_get_annotations (editor), "changed", gtk_widget_queue_draw, self);
  karst_follow (karst_editor_get_annotations (editor), "overview-changed", karst_throttle_ask,
                throttle);
  karst_follow (canvas, "view-changed", gtk_widget_queue_draw, self);
  return GTK_WIDGET (self);
}
