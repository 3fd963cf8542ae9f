/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/panels/bank-grid.h"

#include <glib/gi18n.h>

#include "app/widgets.h"
#include "model/bank.h"
#include "render/level.h"
#include "render/screen.h"

#define WIDE_WINDOW 1600
#define WIDTH       128 /* in the pictures' pixels */

struct _KarstBankGrid
{
  GtkDrawingArea parent_instance;
  KarstEditor *editor;
  KarstBank bank;
  bool audit;
  int zoom;
  int anchor; /* opposite corners of the block */
  int index;
  bool moving;
};

G_DEFINE_FINAL_TYPE (KarstBankGrid, karst_bank_grid, GTK_TYPE_DRAWING_AREA)

static guint chosen_signal;

static void
put_picture (KarstPixels *pixels, int left, int top, KarstEditor *editor, KarstPictureRef ref)
{
  const KarstArt *art = karst_editor_get_art (editor);
  const KarstPictureShape shape = karst_picture_shape (art, ref);
  const KarstBitmap bitmap = karst_picture_get (art, ref);
  const uint8_t colour = karst_picture_colour (art, ref, karst_editor_get_level (editor)->colour);

  for (int y = 0; y < shape.height; y++)
    for (int x = 0; x < shape.width; x += KARST_TILE_SIZE)
      karst_render_strip (karst_pixels_at (pixels, left + x, top + y),
                          bitmap.lines[y][x / KARST_TILE_SIZE], colour);
}

KarstPixels *
karst_picture_render (KarstEditor *editor, KarstPictureRef ref, int repeat)
{
  const KarstPictureShape shape = karst_picture_shape (karst_editor_get_art (editor), ref);
  KarstPixels *pixels = karst_pixels_new (shape.width * repeat, shape.height * repeat);

  for (int i = 0; i < repeat * repeat; i++)
    put_picture (pixels, i % repeat * shape.width, i / repeat * shape.height, editor, ref);
  return pixels;
}

static int
cell_size (const KarstBankGrid *self)
{
  return self->bank == KARST_BANK_TILES ? KARST_TILE_SIZE : KARST_BITMAP_SIZE;
}

static int
n_columns (const KarstBankGrid *self)
{
  return WIDTH / cell_size (self);
}

static int
n_items (const KarstBankGrid *self)
{
  return karst_bank_size (karst_editor_get_art (self->editor), self->bank);
}

static int
n_rows (const KarstBankGrid *self)
{
  return MAX ((n_items (self) + n_columns (self) - 1) / n_columns (self), 1);
}

static KarstCell
cell_of (const KarstBankGrid *self, int index)
{
  return (KarstCell){ index % n_columns (self), index / n_columns (self) };
}

static void
draw_marks (const KarstBankGrid *self, cairo_t *cr)
{
  const KarstTileSet *set = karst_editor_get_tile_set (self->editor);
  const bool tint = karst_layers_get_tint (karst_editor_get_layers (self->editor));
  const int size = self->zoom * KARST_TILE_SIZE;
  guint uses[KARST_TILES];

  karst_bank_count_tiles (karst_editor_get_project (self->editor),
                          karst_editor_get_level (self->editor)->tile_set, uses);
  for (int tile = 0; tile < KARST_TILES; tile++)
    {
      const KarstCell cell = cell_of (self, tile);
      const bool faded = self->audit && uses[tile] == 0;

      karst_set_colour (cr, faded ? KARST_GREY : karst_behaviour_tint (set->behaviours[tile]),
                        faded ? 0.7 : 0.45 * tint);
      cairo_rectangle (cr, cell.column * size, cell.row * size, size, size);
      cairo_fill (cr);
      if (self->audit && karst_bank_find_duplicate (set, tile) >= 0)
        {
          karst_set_colour (cr, KARST_ORANGE, 1);
          cairo_rectangle (cr, cell.column * size + 1, cell.row * size + 1, 5, 5);
          cairo_fill (cr);
        }
    }
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const KarstBankGrid *self = KARST_BANK_GRID (area);
  const int size = cell_size (self), step = self->zoom * size;
  const KarstBox block = karst_box_between (
      cell_of (self, self->moving ? self->index : self->anchor), cell_of (self, self->index));
  g_autoptr (KarstPixels) pixels = karst_pixels_new (WIDTH, n_rows (self) * size);

  for (int i = 0; i < n_items (self); i++)
    put_picture (pixels, cell_of (self, i).column * size, cell_of (self, i).row * size,
                 self->editor, (KarstPictureRef){ self->bank, i, 0, 0 });
  karst_draw_pixels (cr, pixels, 0, 0, self->zoom, self->zoom);
  if (self->bank == KARST_BANK_TILES
      && (self->audit || karst_layers_get_tint (karst_editor_get_layers (self->editor))))
    draw_marks (self, cr);

  karst_set_colour (cr, KARST_GREY, 0.35);
  for (int i = 1; i < n_columns (self); i++)
    cairo_rectangle (cr, i * step, 0, 1, n_rows (self) * step);
  for (int i = 1; i < n_rows (self); i++)
    cairo_rectangle (cr, 0, i * step, self->zoom * WIDTH, 1);
  cairo_fill (cr);
  karst_set_colour (cr, self->moving ? KARST_ORANGE : KARST_WHITE, 1);
  cairo_rectangle (cr, block.column * step + 1, block.row * step + 1, block.width * step - 1,
                   block.height * step - 1);
  cairo_stroke (cr);
}

static void
scroll_to_index (KarstBankGrid *self)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (self));
  const int step = self->zoom * cell_size (self), top = cell_of (self, self->index).row * step;

  if (GTK_IS_SCROLLABLE (parent))
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (parent)), top,
                               top + step);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
choose (KarstBankGrid *self, int anchor, int index)
{
  const KarstBox block = karst_box_between (cell_of (self, anchor), cell_of (self, index));

  if (index < 0 || index >= n_items (self))
    return;
  if (self->bank == KARST_BANK_TILES && !self->moving)
    {
      const KarstStamp stamp = karst_stamp_from_bank (block.row * n_columns (self) + block.column,
                                                      block.width, block.height, n_columns (self));

      karst_brush_set_stamp (karst_editor_get_brush (self->editor), &stamp);
    }
  self->anchor = self->bank == KARST_BANK_TILES ? anchor : index;
  self->index = index;
  scroll_to_index (self);
  g_signal_emit (self, chosen_signal, 0);
}

static void
move_tile (KarstBankGrid *self, int from, int to)
{
  g_autoptr (GError) error = NULL;
  KarstDocument *document = karst_editor_get_document (self->editor);

  if (to < 0 || to >= KARST_TILES)
    return;
  if (!karst_bank_swap_tiles (karst_document_begin (document, _ ("Move Tile")),
                              karst_editor_get_level (self->editor)->tile_set, from, to, &error))
    {
      karst_editor_toast (self->editor, "%s", error->message);
      to = from;
    }
  karst_document_commit (document);
  choose (self, to, to);
}

static int
index_at (const KarstBankGrid *self, double x, double y)
{
  const int step = self->zoom * cell_size (self);

  return CLAMP ((int) y / step, 0, n_rows (self) - 1) * n_columns (self)
         + CLAMP ((int) x / step, 0, n_columns (self) - 1);
}

static void
on_drag_begin (KarstBankGrid *self, double x, double y, GtkEventController *gesture)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  choose (self, index_at (self, x, y), index_at (self, x, y));
  self->moving = self->bank == KARST_BANK_TILES
                 && (gtk_event_controller_get_current_event_state (gesture) & GDK_CONTROL_MASK);
}

static void
on_drag_update (KarstBankGrid *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x, y;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  choose (self, self->anchor, index_at (self, x + dx, y + dy));
}

static void
on_drag_end (KarstBankGrid *self)
{
  const bool moved = self->moving && self->anchor != self->index;

  self->moving = false;
  if (moved)
    move_tile (self, self->anchor, self->index);
}

static gboolean
on_key_pressed (KarstBankGrid *self, guint key, guint code, GdkModifierType modifiers)
{
  int dx, dy;

  if (!karst_arrow_key (key, &dx, &dy) || (modifiers & GDK_ALT_MASK))
    return FALSE;

  const int index = self->index + dx + dy * n_columns (self);

  if ((modifiers & GDK_CONTROL_MASK) && self->bank == KARST_BANK_TILES)
    move_tile (self, self->index, index);
  else
    choose (self, modifiers & GDK_SHIFT_MASK ? self->anchor : index, index);
  return TRUE;
}

static void
request_size (KarstBankGrid *self)
{
  gtk_drawing_area_set_content_width (GTK_DRAWING_AREA (self), self->zoom * WIDTH);
  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (self),
                                       n_rows (self) * self->zoom * cell_size (self));
}

/* The pictures are larger where the window has room for all of the tiles at that size. */
static gboolean
choose_zoom (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  KarstBankGrid *self = KARST_BANK_GRID (widget);
  const bool has_room =
      gtk_widget_get_width (GTK_WIDGET (gtk_widget_get_root (widget))) >= WIDE_WINDOW
      && gtk_widget_get_height (gtk_widget_get_parent (widget)) >= 3 * WIDTH;

  self->zoom = has_room ? 3 : 2;
  request_size (self);
  return G_SOURCE_REMOVE;
}

static void
on_room_changed (GtkWidget *widget)
{
  gtk_widget_add_tick_callback (widget, choose_zoom, NULL, NULL);
}

static void
on_realize (GtkWidget *widget)
{
  if (!GTK_IS_SCROLLABLE (gtk_widget_get_parent (widget)))
    return;
  karst_follow (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (gtk_widget_get_parent (widget))),
                "notify::page-size", on_room_changed, widget);
  karst_follow (gtk_widget_get_root (widget), "notify::default-width", on_room_changed, widget);
}

void
karst_bank_grid_show (KarstBankGrid *self, KarstBank bank, int index, bool audit)
{
  const bool moved = bank != self->bank || index != self->index;

  self->bank = bank;
  self->audit = audit;
  request_size (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (moved)
    {
      self->anchor = self->index = index;
      scroll_to_index (self);
    }
}

int
karst_bank_grid_get_index (KarstBankGrid *self)
{
  return self->index;
}

void
karst_bank_grid_set_editor (KarstBankGrid *self, KarstEditor *editor)
{
  self->editor = editor;
}

static void
karst_bank_grid_class_init (KarstBankGridClass *klass)
{
  chosen_signal = karst_signal_new (klass, "chosen");
}

static void
karst_bank_grid_init (KarstBankGrid *self)
{
  gpointer drag = karst_add_controller (self, gtk_gesture_drag_new ());
  gpointer keys = karst_add_controller (self, gtk_event_controller_key_new ());

  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (self), "pane");
  karst_set_name (self, _ ("Pictures in the Bank"));
  self->zoom = 2;
  g_signal_connect (self, "realize", G_CALLBACK (on_realize), NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  karst_follow (drag, "drag-begin", on_drag_begin, self);
  karst_follow (drag, "drag-update", on_drag_update, self);
  karst_follow (drag, "drag-end", on_drag_end, self);
  karst_follow (keys, "key-pressed", on_key_pressed, self);
}
