/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/canvas/canvas.h"

#include <math.h>

#include "app/canvas/patchwork.h"
#include "app/canvas/ruler.h"
#include "app/resources.h"
#include "app/widgets.h"
#include "render/level.h"

#define WHEEL_PIXELS 48

struct _KarstCanvas
{
  GtkDrawingArea parent_instance;
  KarstHand *hand;
  KarstEditor *editor;
  KarstView view;
  bool fits_rows; /* the zoom follows the height, until the designer sets one */
  bool space_held;
  bool panning;
  bool has_mouse;
  double mouse_x, mouse_y;
  double pinch_zoom;  /* as the pinch began */
  double zoom_scroll; /* a touchpad's part of a step */
  KarstCell cursor;
  guint animation; /* its timer */
  int frame;
  KarstPatchwork *patchwork;
  KarstRuler ruler;
};

G_DEFINE_FINAL_TYPE (KarstCanvas, karst_canvas, GTK_TYPE_DRAWING_AREA)

static guint view_changed_signal;

const KarstView *
karst_canvas_get_view (KarstCanvas *self)
{
  return &self->view;
}

static void
draw_afresh (KarstCanvas *self)
{
  karst_patchwork_clear (self->patchwork);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
show_view (KarstCanvas *self)
{
  karst_ruler_invalidate (&self->ruler);
  draw_afresh (self);
  g_signal_emit (self, view_changed_signal, 0);
}

static void
move_hand (KarstCanvas *self, KarstCell cell, GdkModifierType modifiers)
{
  self->cursor = (KarstCell){ cell.column, CLAMP (cell.row, 0, KARST_ROWS - 1) };
  karst_hand_move (self->hand, cell, modifiers & GDK_SHIFT_MASK, modifiers & GDK_CONTROL_MASK);
}

static void
follow_mouse (KarstCanvas *self, gpointer controller)
{
  move_hand (self, karst_view_cell_at (&self->view, self->mouse_x, self->mouse_y),
             gtk_event_controller_get_current_event_state (controller));
}

static void
set_zoom (KarstCanvas *self, double zoom)
{
  self->fits_rows = false;
  karst_view_set_zoom (&self->view, zoom, self->has_mouse ? self->mouse_x : self->view.width / 2.0,
                       self->has_mouse ? self->mouse_y : self->view.height / 2.0);
  show_view (self);
}

void
karst_canvas_centre (KarstCanvas *self, double x)
{
  karst_view_centre (&self->view, x);
  show_view (self);
}

/* It jumps a page at a time, since a map that slides under the eye cannot be read. */
void
karst_canvas_follow (KarstCanvas *self, int scroll)
{
  const int middle = karst_view_nearest_column (&self->view, scroll + KARST_SCREEN_COLUMNS / 2);
  const double x = karst_view_x (&self->view, middle * KARST_TILE_SIZE);
  const double margin =
      MIN (KARST_SCREEN_COLUMNS / 2.0 * KARST_TILE_SIZE * self->view.zoom, self->view.width / 4.0);

  if ((x < margin || x > self->view.width - margin)
      && self->view.zoom > karst_view_ring_zoom (&self->view)
      && !gtk_widget_is_focus (GTK_WIDGET (self)))
    karst_canvas_centre (self, middle * KARST_TILE_SIZE);
}

static void
on_reveal (KarstCanvas *self, int column, int row)
{
  const KarstCell cell = { karst_view_nearest_column (&self->view, column), row };

  karst_view_show (&self->view, (KarstBox){ cell.column, row, 1, 1 });
  karst_canvas_centre (self, cell.column * KARST_TILE_SIZE);
  move_hand (self, cell, 0);
  karst_hand_point (self->hand);
}

/* A level with no tiles has only its start to find one's way by. */
static void
on_level_chosen (KarstCanvas *self)
{
  const KarstLevel *level = karst_editor_get_level (self->editor);

  if (karst_level_has_no_tiles (level))
    {
      const int left = level->start.column - KARST_START_COLUMN;

      karst_view_show (&self->view, (KarstBox){ karst_view_nearest_column (&self->view, left), 0,
                                                KARST_START_COLUMN + 2, 1 });
    }
  show_view (self);
}

/* A zoom that comes with more room keeps the cell that was last worked on in view. */
static void
refit (KarstCanvas *self)
{
  KarstView *view = &self->view;
  const double scale = karst_get_scale (self);
  const bool rescaled = scale != view->scale;
  const double zoom = view->zoom;
  const int column = karst_view_nearest_column (view, self->cursor.column);
  const bool was_in_view = karst_view_has_column (view, column);

  view->scale = scale;
  if (self->fits_rows)
    karst_view_set_zoom (view, karst_view_rows_zoom (view), 0, 0);
  else
    karst_view_set_zoom (view, rescaled ? karst_view_nearest_zoom (view, view->zoom) : view->zoom,
                         0, 0);
  if (view->zoom > zoom && was_in_view && !karst_view_has_column (view, column))
    karst_view_centre (view, column * KARST_TILE_SIZE);
  show_view (self);
}

static void
on_resize (KarstCanvas *self, int width, int height)
{
  self->view.width = width;
  self->view.height = height;
  refit (self);
}

/* A move to another display changes the scale, and need not change the size. */
static void
on_realize (KarstCanvas *self)
{
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (GTK_WIDGET (self)));

  karst_follow (surface, "notify::scale", refit, self);
  karst_follow (surface, "notify::scale-factor", refit, self);
}

static void
on_motion (KarstCanvas *self, double x, double y, GtkEventController *controller)
{
  const double dx = self->mouse_x - x, dy = self->mouse_y - y;

  /* GTK also reports a pointer that lies still, which must not take over from the keyboard. */
  if (self->has_mouse && dx == 0 && dy == 0)
    return;
  self->has_mouse = true;
  self->mouse_x = x;
  self->mouse_y = y;
  if (self->panning)
    {
      karst_view_pan (&self->view, dx, dy);
      show_view (self);
      return;
    }
  follow_mouse (self, controller);
  if (karst_hand_is_pressed (self->hand) && (x < 0 || x >= self->view.width))
    {
      karst_view_pan (&self->view, x < 0 ? -KARST_TILE_SIZE : KARST_TILE_SIZE, 0);
      show_view (self);
    }
}

static void
on_leave (KarstCanvas *self)
{
  self->has_mouse = false;
  if (!karst_hand_is_pressed (self->hand))
    karst_pointer_leave (karst_editor_get_pointer (self->editor));
}

static void
on_drag_begin (KarstCanvas *self, double x, double y, GtkGestureSingle *gesture)
{
  const guint button = gtk_gesture_single_get_current_button (gesture);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->mouse_x = x;
  self->mouse_y = y;
  self->panning = self->space_held || button == GDK_BUTTON_MIDDLE
                  || y < karst_view_y (&self->view, 0) || y < KARST_RULER_HEIGHT
                  || y >= karst_view_y (&self->view, KARST_LEVEL_HEIGHT);
  if (self->panning)
    return;
  follow_mouse (self, gesture);
  karst_hand_press (self->hand, button == GDK_BUTTON_SECONDARY);
}

static void
on_drag_update (KarstCanvas *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x, y;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  on_motion (self, x + dx, y + dy, GTK_EVENT_CONTROLLER (gesture));
}

static void
on_drag_end (KarstCanvas *self)
{
  self->panning = false;
  karst_hand_release (self->hand);
}

/* With all the rows in view, a plain wheel goes along the ring. */
static gboolean
on_scroll (KarstCanvas *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  const GdkModifierType modifiers =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));
  const double unit =
      gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL ? WHEEL_PIXELS : 1;

  if (modifiers & GDK_CONTROL_MASK)
    {
      self->zoom_scroll += dy * unit;
      if (fabs (self->zoom_scroll) >= WHEEL_PIXELS)
        {
          set_zoom (self, karst_view_step_zoom (&self->view, self->zoom_scroll < 0 ? 1 : -1));
          self->zoom_scroll = 0;
        }
    }
  else if ((modifiers & GDK_SHIFT_MASK) || self->view.zoom <= karst_view_rows_zoom (&self->view))
    karst_view_pan (&self->view, (dx + dy) * unit, 0);
  else
    karst_view_pan (&self->view, dx * unit, dy * unit);
  show_view (self);
  follow_mouse (self, controller);
  return TRUE;
}

static void
on_pinch_begin (KarstCanvas *self)
{
  karst_hand_cancel (self->hand);
  self->pinch_zoom = self->view.zoom;
}

static void
on_pinch (KarstCanvas *self, double scale)
{
  set_zoom (self, karst_view_nearest_zoom (&self->view, self->pinch_zoom * scale));
}

static bool
is_press_key (guint key)
{
  return key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
}

/* A modifier's own event does not have its bit yet. */
static GdkModifierType
modifier_of (guint key)
{
  return key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R       ? GDK_SHIFT_MASK
         : key == GDK_KEY_Control_L || key == GDK_KEY_Control_R ? GDK_CONTROL_MASK
                                                                : 0;
}

static void
set_space_held (KarstCanvas *self, bool held)
{
  self->space_held = held;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), held ? "grab" : NULL);
}

static gboolean
on_key_pressed (KarstCanvas *self, guint key, guint code, GdkModifierType modifiers)
{
  KarstCell cell = self->cursor;
  int dx, dy;

  if (modifier_of (key) != 0 && karst_pointer_is_present (karst_editor_get_pointer (self->editor)))
    move_hand (self, cell, modifiers | modifier_of (key));
  if (key == GDK_KEY_space)
    {
      set_space_held (self, true);
      return TRUE;
    }
  if (modifiers & GDK_ALT_MASK)
    return FALSE;
  if (!karst_hand_is_pressed (self->hand))
    cell.column = karst_view_nearest_column (&self->view, cell.column);
  if (karst_arrow_key (key, &dx, &dy))
    cell = (KarstCell){ cell.column + dx, cell.row + dy };
  else if ((key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down) && !(modifiers & GDK_CONTROL_MASK))
    cell.column += key == GDK_KEY_Page_Up ? -KARST_SCREEN_COLUMNS : KARST_SCREEN_COLUMNS;
  else if (key == GDK_KEY_Home)
    cell.column = karst_view_nearest_column (&self->view, KARST_START_COLUMN);
  else if (!is_press_key (key))
    return FALSE;

  move_hand (self, cell, modifiers);
  karst_view_show (&self->view, (KarstBox){ self->cursor.column, self->cursor.row, 1, 1 });
  show_view (self);
  if (is_press_key (key))
    karst_hand_press (self->hand, false);
  return TRUE;
}

static void
on_key_released (KarstCanvas *self, guint key, guint code, GdkModifierType modifiers)
{
  if (key == GDK_KEY_space)
    set_space_held (self, false);
  else if (is_press_key (key))
    karst_hand_release (self->hand);
  else if (modifier_of (key) != 0
           && karst_pointer_is_present (karst_editor_get_pointer (self->editor)))
    move_hand (self, self->cursor, modifiers & ~modifier_of (key));
}

static void
on_focus_leave (KarstCanvas *self)
{
  set_space_held (self, false);
  karst_hand_release (self->hand);
}

static void
on_zoom (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KarstCanvas *self = data;
  const char *how = g_variant_get_string (parameter, NULL);

  if (g_str_equal (how, "ring"))
    {
      set_zoom (self, karst_view_ring_zoom (&self->view));
      karst_canvas_centre (self, KARST_LEVEL_WIDTH / 2.0);
    }
  else if (g_str_equal (how, "rows"))
    {
      set_zoom (self, karst_view_rows_zoom (&self->view));
      self->fits_rows = true;
    }
  else
    set_zoom (self, karst_view_step_zoom (&self->view, g_str_equal (how, "in") ? 1 : -1));
}

static void
on_focus (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_widget_grab_focus (self);
}

static void
karst_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  KarstCanvas *self = KARST_CANVAS (widget);
  KarstCanvasScene scene = { .level = *karst_editor_get_level (self->editor),
                             .frame = self->frame };

  scene.marks = karst_hand_preview (self->hand, &scene.level);
  karst_ruler_snapshot (&self->ruler, snapshot, widget, &self->view);
  karst_patchwork_snapshot (self->patchwork, snapshot, &scene, self->editor, &self->view);
}

static gboolean
show_next_frame (gpointer data)
{
  KarstCanvas *self = data;

  self->frame++;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return G_SOURCE_CONTINUE;
}

/* The timer runs only while it is asked for and can be seen, so that an idle window sleeps. */
static void
follow_animation (KarstCanvas *self)
{
  g_clear_handle_id (&self->animation, g_source_remove);
  self->frame = 0;
  if (gtk_widget_get_mapped (GTK_WIDGET (self))
      && karst_layers_get_animate (karst_editor_get_layers (self->editor)))
    self->animation = g_timeout_add (KARST_FRAME_MS, show_next_frame, self);
}

static void
karst_canvas_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (karst_canvas_parent_class)->map (widget);
  follow_animation (KARST_CANVAS (widget));
}

static void
karst_canvas_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (karst_canvas_parent_class)->unmap (widget);
  follow_animation (KARST_CANVAS (widget));
}

static void
karst_canvas_finalize (GObject *object)
{
  KarstCanvas *self = KARST_CANVAS (object);

  karst_ruler_clear (&self->ruler);
  karst_patchwork_free (self->patchwork);
  g_object_unref (self->hand);
  G_OBJECT_CLASS (karst_canvas_parent_class)->finalize (object);
}

static void
karst_canvas_class_init (KarstCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = karst_canvas_finalize;
  widget_class->snapshot = karst_canvas_snapshot;
  widget_class->map = karst_canvas_map;
  widget_class->unmap = karst_canvas_unmap;

  view_changed_signal = karst_signal_new (klass, "view-changed");

  gtk_widget_class_set_css_name (widget_class, "canvas");
  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("canvas"));
  gtk_widget_class_bind_template_callback (widget_class, on_realize);
  gtk_widget_class_bind_template_callback (widget_class, on_resize);
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_end);
  gtk_widget_class_bind_template_callback (widget_class, on_pinch_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_pinch);
  gtk_widget_class_bind_template_callback (widget_class, on_scroll);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_key_released);
  gtk_widget_class_bind_template_callback (widget_class, on_focus_leave);
}

static void
karst_canvas_init (KarstCanvas *self)
{
  self->view.scale = self->view.zoom = 1;
  self->fits_rows = true;
  self->patchwork = karst_patchwork_new ();
  self->cursor = (KarstCell){ KARST_START_COLUMN, KARST_ROWS / 2 };
  gtk_widget_init_template (GTK_WIDGET (self));
}

KarstCanvas *
karst_canvas_new (GtkWidget *window, KarstHand *hand)
{
  static const GActionEntry entries[] = {
    { .name = "zoom", on_zoom, "s" },
    { .name = "focus", on_focus },
  };
  KarstCanvas *self = g_object_new (KARST_TYPE_CANVAS, NULL);

  self->hand = g_object_ref (hand);
  self->editor = karst_hand_get_editor (hand);
  karst_follow (hand, "changed", gtk_widget_queue_draw, self);
  karst_follow (self->editor, "notify::level", on_level_chosen, self);
  karst_follow (self->editor, "look-changed", draw_afresh, self);
  karst_follow (karst_editor_get_annotations (self->editor), "changed", draw_afresh, self);
  karst_follow (karst_editor_get_engine (self->editor), "notify", draw_afresh, self);
  karst_follow (karst_editor_get_layers (self->editor), "notify", draw_afresh, self);
  karst_follow (karst_editor_get_selection (self->editor), "notify", draw_afresh, self);
  karst_follow (karst_editor_get_pointer (self->editor), "reveal", on_reveal, self);
  karst_follow (karst_editor_get_layers (self->editor), "notify::animate", follow_animation, self);
  karst_add_actions (window, "view", entries, G_N_ELEMENTS (entries), self);
  return self;
}
