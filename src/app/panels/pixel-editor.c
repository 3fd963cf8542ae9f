/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/panels/pixel-editor.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/widgets.h"

#define MAX_SIZE 256

struct _KarstPixelEditor
{
  GtkDrawingArea parent_instance;
  KarstEditor *editor;
  KarstPictureRef ref;
  bool fills;
  bool drawing;
  bool ink;
  KarstCell cursor;
};

G_DEFINE_FINAL_TYPE (KarstPixelEditor, karst_pixel_editor, GTK_TYPE_DRAWING_AREA)

static const KarstArt *
get_art (const KarstPixelEditor *self)
{
  return karst_editor_get_art (self->editor);
}

static bool
has_picture (KarstPixelEditor *self)
{
  return karst_picture_clamp (get_art (self), &self->ref);
}

static int
get_zoom (KarstPixelEditor *self)
{
  const KarstPictureShape shape = karst_picture_shape (get_art (self), self->ref);
  const int width = MIN (gtk_widget_get_width (GTK_WIDGET (self)), MAX_SIZE);

  return MAX (MIN (width / shape.width, gtk_widget_get_height (GTK_WIDGET (self)) / shape.height),
              1);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  KarstPixelEditor *self = KARST_PIXEL_EDITOR (area);

  if (!has_picture (self))
    return;

  g_autoptr (KarstPixels) pixels = karst_picture_render (self->editor, self->ref, 1);
  const int zoom = get_zoom (self);

  karst_draw_pixels (cr, pixels, 0, 0, zoom, zoom);
  karst_set_colour (cr, KARST_GREY, 0.4);
  for (int x = 1; x < pixels->width; x++)
    cairo_rectangle (cr, x * zoom, 0, 1, pixels->height * zoom);
  for (int y = 1; y < pixels->height; y++)
    cairo_rectangle (cr, 0, y * zoom, pixels->width * zoom, 1);
  cairo_fill (cr);
  if (gtk_widget_has_visible_focus (GTK_WIDGET (self)))
    {
      karst_set_colour (cr, KARST_BLUE, 1);
      cairo_rectangle (cr, self->cursor.column * zoom + 1, self->cursor.row * zoom + 1, zoom - 1,
                       zoom - 1);
      cairo_stroke (cr);
    }
}

static bool
is_inside (const KarstPixelEditor *self, KarstCell pixel)
{
  const KarstPictureShape shape = karst_picture_shape (get_art (self), self->ref);

  return pixel.column >= 0 && pixel.column < shape.width && pixel.row >= 0
         && pixel.row < shape.height;
}

static void
draw_to (KarstPixelEditor *self, KarstCell to)
{
  KarstDocument *document = karst_editor_get_document (self->editor);
  KarstProject *draft = self->drawing ? karst_document_get_draft (document) : NULL;

  if (draft != NULL)
    {
      const KarstPictureShape shape = karst_picture_shape (&draft->art, self->ref);
      KarstBitmap bitmap = karst_picture_get (&draft->art, self->ref);

      for (int i = 0; i <= karst_line_steps (self->cursor, to); i++)
        {
          const KarstCell pixel = karst_line_cell (self->cursor, to, i);

          if (is_inside (self, pixel) && self->fills)
            karst_bitmap_fill (&bitmap, shape.width, shape.height, pixel.column, pixel.row,
                               self->ink);
          else if (is_inside (self, pixel))
            karst_bitmap_set (&bitmap, pixel.column, pixel.row, self->ink);
        }
      karst_picture_set (&draft->art, self->ref, &bitmap);
      karst_document_update (document);
    }
  self->cursor = to;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
press (KarstPixelEditor *self, KarstCell pixel, bool clears)
{
  if (self->drawing || !is_inside (self, pixel))
    return;

  const KarstBitmap bitmap = karst_picture_get (get_art (self), self->ref);

  self->drawing = true;
  self->ink = !clears && !karst_bitmap_get (&bitmap, pixel.column, pixel.row);
  self->cursor = pixel;
  karst_document_begin (karst_editor_get_document (self->editor), _ ("Draw"));
  draw_to (self, pixel);
}

static void
release (KarstPixelEditor *self)
{
  if (self->drawing)
    karst_editor_commit (self->editor);
  self->drawing = false;
}

static KarstCell
pixel_at (KarstPixelEditor *self, double x, double y)
{
  return (KarstCell){ (int) floor (x / get_zoom (self)), (int) floor (y / get_zoom (self)) };
}

static void
on_drag_begin (KarstPixelEditor *self, double x, double y, GtkGestureSingle *gesture)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (has_picture (self))
    press (self, pixel_at (self, x, y),
           gtk_gesture_single_get_current_button (gesture) == GDK_BUTTON_SECONDARY);
}

static void
on_drag_update (KarstPixelEditor *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x, y;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  if (self->drawing)
    draw_to (self, pixel_at (self, x + dx, y + dy));
}

static gboolean
on_key_pressed (KarstPixelEditor *self, guint key, guint code, GdkModifierType modifiers)
{
  int dx, dy;

  if (!has_picture (self) || (modifiers & GDK_ALT_MASK))
    return FALSE;
  if (!is_inside (self, self->cursor))
    self->cursor = (KarstCell){ 0, 0 };
  if (key == GDK_KEY_Escape && self->drawing)
    karst_document_cancel (karst_editor_get_document (self->editor));
  else if (key == GDK_KEY_space || key == GDK_KEY_Return)
    press (self, self->cursor, false);
  else if (!karst_arrow_key (key, &dx, &dy))
    return FALSE;
  else if (modifiers & GDK_SHIFT_MASK)
    karst_pixel_editor_transform (self, dx < 0   ? "left"
                                        : dx > 0 ? "right"
                                        : dy < 0 ? "up"
                                                 : "down");
  else if (is_inside (self, (KarstCell){ self->cursor.column + dx, self->cursor.row + dy }))
    draw_to (self, (KarstCell){ self->cursor.column + dx, self->cursor.row + dy });
  return TRUE;
}

static void
on_key_released (KarstPixelEditor *self, guint key)
{
  if (key == GDK_KEY_space || key == GDK_KEY_Return)
    release (self);
}

void
karst_pixel_editor_transform (KarstPixelEditor *self, const char *how)
{
  if (!has_picture (self))
    return;

  const KarstPictureShape shape = karst_picture_shape (get_art (self), self->ref);
  const int width = shape.width, height = shape.height;
  KarstBitmap bitmap = karst_picture_get (get_art (self), self->ref);

  if (g_str_equal (how, "flip-x"))
    bitmap = karst_bitmap_flip_x (&bitmap, width, height);
  else if (g_str_equal (how, "flip-y"))
    bitmap = karst_bitmap_flip_y (&bitmap, width, height);
  else if (g_str_equal (how, "invert"))
    bitmap = karst_bitmap_invert (&bitmap, width, height);
  else if (g_str_equal (how, "clear"))
    bitmap = (KarstBitmap){ 0 };
  else if (!g_str_equal (how, "rotate"))
    bitmap = karst_bitmap_shift (&bitmap, width, height,
                                 g_str_equal (how, "right") - g_str_equal (how, "left"),
                                 g_str_equal (how, "down") - g_str_equal (how, "up"));
  else if (width == height)
    bitmap = karst_bitmap_rotate (&bitmap, width);
  else
    karst_editor_toast (self->editor, _ ("Only a square picture can be rotated"));
  karst_picture_set (
      &karst_document_begin (karst_editor_get_document (self->editor), _ ("Draw"))->art, self->ref,
      &bitmap);
  karst_editor_commit (self->editor);
}

void
karst_pixel_editor_show (KarstPixelEditor *self, KarstEditor *editor, KarstPictureRef ref)
{
  self->editor = editor;
  self->ref = ref;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
karst_pixel_editor_set_fills (KarstPixelEditor *self, bool fills)
{
  self->fills = fills;
}

static void
karst_pixel_editor_class_init (KarstPixelEditorClass *klass)
{
}

static void
karst_pixel_editor_init (KarstPixelEditor *self)
{
  gpointer drag = karst_add_controller (self, gtk_gesture_drag_new ());
  gpointer keys = karst_add_controller (self, gtk_event_controller_key_new ());

  karst_follow (karst_add_controller (self, gtk_event_controller_focus_new ()), "leave", release,
                self);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  karst_set_name (self, _ ("Pixel Editor"));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  gtk_gesture_single_set_button (drag, 0);
  karst_follow (drag, "drag-begin", on_drag_begin, self);
  karst_follow (drag, "drag-update", on_drag_update, self);
  karst_follow (drag, "drag-end", release, self);
  karst_follow (keys, "key-pressed", on_key_pressed, self);
  karst_follow (keys, "key-released", on_key_released, self);
  g_signal_connect (self, "state-flags-changed", G_CALLBACK (gtk_widget_queue_draw), NULL);
}
