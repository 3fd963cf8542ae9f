/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/art/level-preview.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/art/fit.h"
#include "app/art/subject.h"
#include "app/resources.h"
#include "app/widgets.h"
#include "model/site.h"
#include "render/drawing.h"
#include "render/level.h"

#define MARK_MARGIN 3
#define MARK_WIDTH  2

struct _KarstLevelPreview
{
  GtkBox parent_instance;

  KarstSubject *subject;
  KarstSite site;

  GtkLabel *heading;
  GtkDrawingArea *picture;
};

G_DEFINE_FINAL_TYPE (KarstLevelPreview, karst_level_preview, GTK_TYPE_BOX)

enum
{
  PROP_SUBJECT = 1,
};

static KarstEditor *
get_editor (KarstLevelPreview *self)
{
  return karst_subject_get_editor (self->subject);
}

/* The level itself shows only the first frames of sprites, and only what it has. */
static void
put_subject (KarstLevelPreview *self, KarstPixels *scene, const KarstDrawing *drawing, int left)
{
  const KarstMosaic *mosaic = karst_subject_get_mosaic (self->subject);
  g_autoptr (KarstPixels) pixels = karst_render_drawing (drawing);

  for (int y = MAX (-self->site.top, 0); y < MIN (pixels->height, scene->height - self->site.top);
       y++)
    for (int x = MAX (-left, 0); x < MIN (pixels->width, scene->width - left); x++)
      if (karst_mosaic_at (mosaic, (KarstCell){ x, y }) != KARST_NO_PICTURE)
        *karst_pixels_at (scene, left + x, self->site.top + y) = *karst_pixels_at (pixels, x, y);
}

/* @columns of the level, in which the subject starts at @subject_column. */
static KarstPixels *
render_scene (KarstLevelPreview *self, const KarstDrawing *drawing, int columns, int subject_column)
{
  const bool is_piece = karst_subject_get_mosaic (self->subject)->bank == KARST_BANK_PIECES;
  const KarstLevelLook look = { .tiles = KARST_OPAQUE,
                                .objects = KARST_OPAQUE,
                                .overlay = is_piece ? KARST_OPAQUE : 0,
                                .frame = karst_subject_get_frame (self->subject) };
  KarstPixels *scene = karst_render_columns (karst_editor_get_project (get_editor (self)),
                                             karst_editor_get_level (get_editor (self)), &look,
                                             self->site.column - subject_column, columns);

  if (!self->site.is_use || karst_subject_get_frame (self->subject) > 0)
    put_subject (self, scene, drawing, subject_column * KARST_TILE_SIZE);
  return scene;
}

/* The level fills the widget, at the cost of some rows. */
static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  KarstLevelPreview *self = data;
  const KarstDrawing drawing =
      karst_subject_read (self->subject, karst_subject_get_frame (self->subject));
  const double zoom =
      karst_even_zoom (GTK_WIDGET (area), ceil ((double) height / KARST_LEVEL_HEIGHT));
  const int columns = (int) ceil (width / zoom / KARST_TILE_SIZE);
  const int subject_column = (columns - drawing.width / KARST_TILE_SIZE) / 2;
  const double centred = height / 2.0 - (self->site.top + drawing.height / 2.0) * zoom;
  const double top = round (MIN (MAX (centred, height - KARST_LEVEL_HEIGHT * zoom), 0));
  g_autoptr (KarstPixels) scene = render_scene (self, &drawing, columns, subject_column);

  karst_draw_pixels (cr, scene, 0, top, zoom, zoom);
  if (karst_subject_is_empty (self->subject))
    return;

  cairo_rectangle (cr, subject_column * KARST_TILE_SIZE * zoom - MARK_MARGIN,
                   top + self->site.top * zoom - MARK_MARGIN,
                   drawing.width * zoom + 2 * MARK_MARGIN, drawing.height * zoom + 2 * MARK_MARGIN);
  karst_set_colour (cr, KARST_BLUE, 1);
  cairo_set_line_width (cr, MARK_WIDTH);
  cairo_stroke (cr);
}

static void
look_from (KarstLevelPreview *self, int column)
{
  KarstEditor *editor = get_editor (self);
  const int number = karst_editor_get_level_index (editor) + 1;

  self->site = karst_site_find (karst_editor_get_level (editor), karst_editor_get_art (editor),
                                karst_subject_get_mosaic (self->subject), column);
  if (self->site.is_use)
    karst_label_printf (self->heading, _ ("In level %d, at column %d"), number, self->site.column);
  else
    karst_label_printf (self->heading, _ ("As it would look in level %d"), number);
  gtk_widget_queue_draw (GTK_WIDGET (self->picture));
}

static bool
can_show (KarstLevelPreview *self)
{
  return gtk_widget_get_mapped (GTK_WIDGET (self))
         && karst_subject_get_mosaic (self->subject)->bank < KARST_BANK_FONT;
}

/* A stroke moves nothing in the level, and must not pay for a search. */
static void
follow_subject (KarstLevelPreview *self)
{
  if (karst_document_get_draft (karst_editor_get_document (get_editor (self))) == NULL
      && can_show (self))
    look_from (self, self->site.column);
  gtk_widget_queue_draw (GTK_WIDGET (self->picture));
}

static void
look_near_pointer (KarstLevelPreview *self)
{
  const KarstCell pointer = karst_pointer_get_cell (karst_editor_get_pointer (get_editor (self)));

  if (can_show (self))
    look_from (self, pointer.column - KARST_SCREEN_COLUMNS / 2);
}

static void
look_further (KarstLevelPreview *self)
{
  look_from (self, self->site.column + KARST_SCREEN_COLUMNS / 2);
}

static void
karst_level_preview_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  KarstLevelPreview *self = KARST_LEVEL_PREVIEW (object);

  if (g_set_object (&self->subject, g_value_get_object (value)) && self->subject != NULL)
    {
      karst_follow (self->subject, "changed", follow_subject, self);
      karst_follow (self->subject, "notify::mosaic", look_near_pointer, self);
    }
}

static void
karst_level_preview_finalize (GObject *object)
{
  g_clear_object (&KARST_LEVEL_PREVIEW (object)->subject);

  G_OBJECT_CLASS (karst_level_preview_parent_class)->finalize (object);
}

static void
karst_level_preview_class_init (KarstLevelPreviewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = karst_level_preview_set_property;
  object_class->finalize = karst_level_preview_finalize;
  g_object_class_install_property (object_class, PROP_SUBJECT, karst_subject_param_spec ());

  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("level-preview"));
  gtk_widget_class_bind_template_child (widget_class, KarstLevelPreview, heading);
  gtk_widget_class_bind_template_child (widget_class, KarstLevelPreview, picture);
  gtk_widget_class_bind_template_callback (widget_class, look_near_pointer);
  gtk_widget_class_bind_template_callback (widget_class, look_further);
}

static void
karst_level_preview_init (KarstLevelPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->picture, draw, self, NULL);
}
