/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/art/pixel-editor.h"

#include "app/art/lens.h"
#include "app/resources.h"
#include "app/widgets.h"
#include "render/drawing.h"

#define MIN_GRID_ZOOM 6
#define MIN_BOLD_ZOOM 3
#define DASH          4.0
#define SCROLL_STEP   48

struct _KarstPixelEditor
{
  GtkDrawingArea parent_instance;

  KarstEasel *easel;
  KarstLens lens;
  graphene_point_t mouse;
  KarstCell cursor; /* may be outside the drawing while the mouse moves it */

  GtkEventControllerMotion *motion;
};

G_DEFINE_FINAL_TYPE (KarstPixelEditor, karst_pixel_editor, GTK_TYPE_DRAWING_AREA)

enum
{
  PROP_EASEL = 1,
  PROP_POSITION,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static const KarstDrawing *
get_drawing (KarstPixelEditor *self)
{
  return &karst_easel_get_sketch (self->easel)->drawing;
}

static bool
is_empty (KarstPixelEditor *self)
{
  return self->easel == NULL || get_drawing (self)->width == 0;
}

static KarstFit
get_fit (KarstPixelEditor *self)
{
  return karst_lens_fit (&self->lens, GTK_WIDGET (self), karst_drawing_bounds (get_drawing (self)));
}

graphene_point_t
karst_pixel_editor_locate (KarstPixelEditor *self, KarstCell pixel)
{
  const KarstFit fit = get_fit (self);

  return GRAPHENE_POINT_INIT (fit.x + (pixel.column + 0.5) * fit.zoom,
                              fit.y + (pixel.row + 0.5) * fit.zoom);
}

static void
draw_picture (KarstPixelEditor *self, cairo_t *cr, const KarstFit *fit)
{
  KarstSubject *subject = karst_easel_get_subject (self->easel);
  g_autoptr (KarstPixels) pixels = karst_render_drawing (get_drawing (self));

  if (karst_easel_get_onion_skin (self->easel) && karst_subject_get_n_frames (subject) > 1)
    {
      const KarstDrawing previous =
          karst_subject_read (subject, karst_subject_get_frame (subject) - 1);

      karst_render_onion_skin (pixels, get_drawing (self), &previous);
    }
  karst_draw_pixels (cr, pixels, fit->x, fit->y, fit->zoom, fit->zoom);
}

static void
draw_grid (KarstPixelEditor *self, cairo_t *cr, const KarstFit *fit, int step, int hairlines,
           double alpha)
{
  const double width = hairlines * fit->hairline;
  const KarstDrawing *drawing = get_drawing (self);

  /* One line at a time: cairo is slow to fill a path that crosses itself this often. */
  karst_set_colour (cr, KARST_GREY, alpha);
  for (int x = step; x < drawing->width; x += step)
    {
      cairo_rectangle (cr, fit->x + x * fit->zoom, fit->y, width, drawing->height * fit->zoom);
      cairo_fill (cr);
    }
  for (int y = step; y < drawing->height; y += step)
    {
      cairo_rectangle (cr, fit->x, fit->y + y * fit->zoom, drawing->width * fit->zoom, width);
      cairo_fill (cr);
    }
}

static void
clear_holes (KarstPixelEditor *self, cairo_t *cr, const KarstFit *fit)
{
  const KarstMosaic *mosaic = karst_subject_get_mosaic (karst_easel_get_subject (self->easel));

  for (int y = 0; y < get_drawing (self)->height; y += KARST_TILE_SIZE)
    for (int x = 0; x < get_drawing (self)->width; x += KARST_TILE_SIZE)
      if (karst_mosaic_at (mosaic, (KarstCell){ x, y }) == KARST_NO_PICTURE)
        karst_fit_rectangle (fit, cr, (KarstBox){ x, y, KARST_TILE_SIZE, KARST_TILE_SIZE });
  cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
  cairo_fill (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
}

/* Black under a colour, so that it shows on any ink and paper. */
static void
outline (cairo_t *cr, const KarstFit *fit, KarstBox box, KarstColour colour, bool dashed)
{
  karst_fit_rectangle (fit, cr, box);
  cairo_set_dash (cr, NULL, 0, 0);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_set_line_width (cr, dashed ? 2 : 4);
  cairo_stroke_preserve (cr);
  cairo_set_dash (cr, &(double){ DASH }, dashed ? 1 : 0, 0);
  karst_set_colour (cr, colour, 1);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}

static bool
shows_cursor (KarstPixelEditor *self)
{
  return karst_drawing_has (get_drawing (self), self->cursor)
         && (gtk_widget_has_focus (GTK_WIDGET (self))
             || gtk_event_controller_motion_contains_pointer (self->motion));
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  KarstPixelEditor *self = KARST_PIXEL_EDITOR (area);

  if (is_empty (self))
    return;

  const KarstSketch *sketch = karst_easel_get_sketch (self->easel);
  const KarstFit fit = get_fit (self);

  draw_picture (self, cr, &fit);
  if (fit.zoom >= MIN_GRID_ZOOM)
    draw_grid (self, cr, &fit, 1, 1, 0.3);
  if (fit.zoom >= MIN_BOLD_ZOOM)
    draw_grid (self, cr, &fit, KARST_TILE_SIZE, 2, 0.8);
  else
    draw_grid (self, cr, &fit, KARST_TILE_SIZE, 1, 0.3);
  clear_holes (self, cr, &fit);
  if (karst_sketch_has_selection (sketch))
    outline (cr, &fit, sketch->selection, KARST_WHITE, true);
  if (shows_cursor (self))
    outline (cr, &fit, karst_box_between (self->cursor, self->cursor), KARST_BLUE, false);
}

static char *
describe_position (KarstPixelEditor *self)
{
  GString *text = g_string_new (NULL);

  if (is_empty (self))
    return g_string_free (text, FALSE);

  const KarstBox selection = karst_easel_get_sketch (self->easel)->selection;

  if (selection.width > 0)
    g_string_append_printf (text, "%d×%d   ", selection.width, selection.height);
  if (shows_cursor (self))
    g_string_append_printf (text, "%d, %d", self->cursor.column, self->cursor.row);
  return g_string_free (text, FALSE);
}

static void
refresh (KarstPixelEditor *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_POSITION]);
}

static void
move_cursor (KarstPixelEditor *self, KarstCell pixel)
{
  if (karst_line_steps (self->cursor, pixel) == 0)
    return;

  self->cursor = pixel;
  refresh (self);
}

static void
point_at (KarstPixelEditor *self, double x, double y)
{
  if (is_empty (self))
    return;

  const KarstFit fit = get_fit (self);

  move_cursor (self, karst_fit_pixel_at (&fit, x, y));
}

void
karst_pixel_editor_zoom (KarstPixelEditor *self, int step)
{
  if (is_empty (self))
    return;

  GtkWidget *widget = GTK_WIDGET (self);
  const KarstFit fit = get_fit (self);
  const KarstCell middle = karst_fit_pixel_at (&fit, gtk_widget_get_width (widget) / 2.0,
                                               gtk_widget_get_height (widget) / 2.0);

  karst_lens_zoom (&self->lens, widget, karst_drawing_bounds (get_drawing (self)), step,
                   gtk_event_controller_motion_contains_pointer (self->motion) ? self->cursor
                                                                               : middle);
  refresh (self);
}

static gboolean
on_scroll (KarstPixelEditor *self, double dx, double dy, GtkEventController *controller)
{
  const GdkModifierType modifiers = gtk_event_controller_get_current_event_state (controller);
  const bool is_sideways = modifiers & GDK_SHIFT_MASK;

  if (is_empty (self))
    return GDK_EVENT_PROPAGATE;
  if (!(modifiers & GDK_CONTROL_MASK))
    karst_lens_pan (&self->lens, GTK_WIDGET (self), karst_drawing_bounds (get_drawing (self)),
                    SCROLL_STEP * (is_sideways ? dy : dx), SCROLL_STEP * (is_sideways ? dx : dy));
  else if (dy != 0)
    karst_pixel_editor_zoom (self, dy < 0 ? 1 : -1);
  point_at (self, self->mouse.x, self->mouse.y);
  refresh (self);
  return GDK_EVENT_STOP;
}

static void
show_all (KarstPixelEditor *self)
{
  self->lens = (KarstLens){ 0 };
}

/* GTK repeats the last motion after each new layout, which must not undo the arrows' work. */
static void
on_motion (KarstPixelEditor *self, double x, double y)
{
  const graphene_point_t mouse = GRAPHENE_POINT_INIT (x, y);

  if (!graphene_point_equal (&mouse, &self->mouse))
    point_at (self, x, y);
  self->mouse = mouse;
}

static void
on_drag_begin (KarstPixelEditor *self, double x, double y, GtkGestureSingle *gesture)
{
  const GdkModifierType modifiers =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));

  if (is_empty (self))
    return;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  point_at (self, x, y);
  karst_easel_press (self->easel, self->cursor,
                     gtk_gesture_single_get_current_button (gesture) == GDK_BUTTON_SECONDARY
                         || modifiers & GDK_CONTROL_MASK);
}

static void
on_drag_update (KarstPixelEditor *self, double dx, double dy, GtkGestureDrag *gesture)
{
  const GdkModifierType modifiers =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));
  double x, y;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  point_at (self, x + dx, y + dy);
  karst_easel_drag (self->easel, self->cursor, modifiers & GDK_SHIFT_MASK);
}

static void
end_stroke (KarstPixelEditor *self)
{
  if (self->easel != NULL)
    karst_easel_release (self->easel);
}

static bool
is_button (guint key)
{
  return key == GDK_KEY_space || key == GDK_KEY_Return;
}

static void
step_cursor (KarstPixelEditor *self, int dx, int dy)
{
  const KarstDrawing *drawing = get_drawing (self);

  move_cursor (self, (KarstCell){ CLAMP (self->cursor.column + dx, 0, drawing->width - 1),
                                  CLAMP (self->cursor.row + dy, 0, drawing->height - 1) });
  karst_lens_reveal (&self->lens, GTK_WIDGET (self), karst_drawing_bounds (drawing), self->cursor);
}

static KarstTransform
get_shift (int dx, int dy)
{
  if (dx != 0)
    return dx < 0 ? KARST_TRANSFORM_LEFT : KARST_TRANSFORM_RIGHT;
  return dy < 0 ? KARST_TRANSFORM_UP : KARST_TRANSFORM_DOWN;
}

static gboolean
on_key_pressed (KarstPixelEditor *self, guint key, guint code, GdkModifierType modifiers)
{
  const bool shift = modifiers & GDK_SHIFT_MASK, control = modifiers & GDK_CONTROL_MASK;
  int dx, dy;

  if (is_empty (self) || modifiers & GDK_ALT_MASK)
    return GDK_EVENT_PROPAGATE;

  if (is_button (key))
    {
      step_cursor (self, 0, 0);
      karst_easel_press (self->easel, self->cursor, control);
    }
  else if (!karst_arrow_key (key, &dx, &dy))
    return GDK_EVENT_PROPAGATE;
  else if (karst_easel_is_pressed (self->easel))
    {
      step_cursor (self, dx, dy);
      karst_easel_drag (self->easel, self->cursor, shift);
    }
  else if (shift)
    karst_easel_transform (self->easel, get_shift (dx, dy));
  else
    step_cursor (self, control ? dx * KARST_TILE_SIZE : dx, control ? dy * KARST_TILE_SIZE : dy);
  return GDK_EVENT_STOP;
}

static void
on_key_released (KarstPixelEditor *self, guint key)
{
  if (is_button (key))
    end_stroke (self);
}

static void
karst_pixel_editor_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  KarstPixelEditor *self = KARST_PIXEL_EDITOR (object);

  switch (id)
    {
    case PROP_EASEL:
      g_value_set_object (value, self->easel);
      break;
    case PROP_POSITION:
      g_value_take_string (value, describe_position (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
karst_pixel_editor_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  KarstPixelEditor *self = KARST_PIXEL_EDITOR (object);

  switch (id)
    {
    case PROP_EASEL:
      if (g_set_object (&self->easel, g_value_get_object (value)) && self->easel != NULL)
        {
          karst_follow (self->easel, "changed", refresh, self);
          karst_follow (karst_easel_get_subject (self->easel), "notify::mosaic", show_all, self);
        }
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
karst_pixel_editor_finalize (GObject *object)
{
  g_clear_object (&KARST_PIXEL_EDITOR (object)->easel);

  G_OBJECT_CLASS (karst_pixel_editor_parent_class)->finalize (object);
}

static void
karst_pixel_editor_class_init (KarstPixelEditorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags writable = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = karst_pixel_editor_get_property;
  object_class->set_property = karst_pixel_editor_set_property;
  object_class->finalize = karst_pixel_editor_finalize;

  properties[PROP_EASEL] = g_param_spec_object ("easel", NULL, NULL, KARST_TYPE_EASEL, writable);
  properties[PROP_POSITION] =
      g_param_spec_string ("position", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("pixel-editor"));
  gtk_widget_class_bind_template_child (widget_class, KarstPixelEditor, motion);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, end_stroke);
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_scroll);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_key_released);
}

static void
karst_pixel_editor_init (KarstPixelEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "crosshair");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}
