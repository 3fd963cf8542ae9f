/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/art/running-preview.h"

#include <math.h>

#include "app/art/fit.h"
#include "app/art/subject.h"
#include "app/widgets.h"
#include "model/terrain.h"
#include "render/drawing.h"
#include "render/level.h"
#include "render/screen.h"

#define REPEATS        3 /* at least, each way */
#define PATTERN_ZOOM   4 /* at most */
#define SMALL_ZOOM     2
#define MARGIN         12
#define ISLAND_COLUMNS 16
#define ISLAND_ROWS    10

struct _KarstRunningPreview
{
  GtkDrawingArea parent_instance;

  KarstSubject *subject;
  gboolean playing;
  guint timer;
  int frame;
};

G_DEFINE_FINAL_TYPE (KarstRunningPreview, karst_running_preview, GTK_TYPE_DRAWING_AREA)

enum
{
  PROP_SUBJECT = 1,
  PROP_PLAYING,
};

static void
draw_pattern (GtkWidget *widget, cairo_t *cr, const KarstPixels *pixels)
{
  const double width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  const double fitting = karst_fit (widget, REPEATS * pixels->width, REPEATS * pixels->height).zoom;
  const double zoom = karst_even_zoom (widget, CLAMP (fitting, 1, PATTERN_ZOOM));
  g_autoptr (KarstPixels) pattern =
      karst_pixels_new ((int) ceil (width / zoom), (int) ceil (height / zoom));

  for (int y = 0; y < pattern->height; y++)
    for (int x = 0; x < pattern->width; x++)
      *karst_pixels_at (pattern, x, y) =
          pixels->data[y % pixels->height * pixels->width + x % pixels->width];
  karst_draw_pixels (cr, pattern, 0, 0, zoom, zoom);
}

/* Large in the middle, and in a corner as small as a player sees it. */
static void
draw_figure (GtkWidget *widget, cairo_t *cr, const KarstPixels *pixels, KarstColour paper)
{
  const KarstFit fit = karst_fit (widget, 2 * pixels->width, 2 * pixels->height);
  const double small = karst_even_zoom (widget, SMALL_ZOOM);

  karst_set_colour (cr, paper, 1);
  cairo_paint (cr);
  karst_draw_pixels (cr, pixels, fit.x + fit.zoom * pixels->width / 2,
                     fit.y + fit.zoom * pixels->height / 2, fit.zoom, fit.zoom);
  karst_draw_pixels (cr, pixels, MARGIN, MARGIN, small, small);
}

/* An oval with a cave in it, and air all round. */
static KarstMosaic
paint_island (const KarstTileSet *set, int terrain)
{
  const KarstRegion rock =
      karst_region_ellipse ((KarstBox){ 1, 1, ISLAND_COLUMNS - 2, ISLAND_ROWS - 2 });
  const KarstRegion cave =
      karst_region_box ((KarstBox){ ISLAND_COLUMNS / 2, ISLAND_ROWS / 2 - 1, 3, 2 });
  const KarstRegion all = karst_region_box ((KarstBox){ 0, 0, ISLAND_COLUMNS, ISLAND_ROWS });
  KarstLevel level = { 0 };

  karst_terrain_paint (&level, set, terrain, &rock, true);
  karst_terrain_paint (&level, set, terrain, &cave, false);

  const KarstStamp stamp = karst_stamp_from_map (&level, &all);

  return karst_mosaic_from_stamp (&stamp);
}

static int
get_frame (KarstRunningPreview *self)
{
  return self->playing ? self->frame : karst_subject_get_frame (self->subject);
}

static void
draw_terrain (KarstRunningPreview *self, cairo_t *cr, int terrain)
{
  KarstEditor *editor = karst_subject_get_editor (self->subject);
  const KarstLevel *level = karst_editor_get_level (editor);
  KarstMosaic island = paint_island (karst_editor_get_tile_set (editor), terrain);

  island.tile_set = level->tile_set;

  const KarstDrawing drawing = karst_mosaic_show (&island, karst_editor_get_project (editor),
                                                  get_frame (self), level->colour);
  g_autoptr (KarstPixels) pixels = karst_render_drawing (&drawing);

  karst_set_colour (cr, karst_attribute_paper (level->colour), 1);
  cairo_paint (cr);
  karst_draw_fitted (cr, GTK_WIDGET (self), pixels);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  KarstRunningPreview *self = KARST_RUNNING_PREVIEW (area);

  if (karst_subject_is_empty (self->subject))
    return;

  const KarstDrawing drawing = karst_subject_read (self->subject, get_frame (self));
  g_autoptr (KarstPixels) pixels = karst_render_drawing (&drawing);

  if (karst_subject_get_terrain (self->subject) >= 0)
    draw_terrain (self, cr, karst_subject_get_terrain (self->subject));
  else if (karst_bank_layout (karst_subject_get_mosaic (self->subject)->bank)->numbered)
    draw_pattern (GTK_WIDGET (self), cr, pixels);
  else if (karst_subject_get_mosaic (self->subject)->bank == KARST_BANK_SCREENS)
    karst_draw_fitted (cr, GTK_WIDGET (self), pixels);
  else
    draw_figure (GTK_WIDGET (self), cr, pixels, karst_attribute_paper (drawing.usual));
}

static gboolean
advance (gpointer data)
{
  KarstRunningPreview *self = data;

  self->frame = (self->frame + 1) % karst_subject_get_n_frames (self->subject);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return G_SOURCE_CONTINUE;
}

/* The timer runs only while there is movement to be seen. */
static void
refresh (KarstRunningPreview *self)
{
  if (!self->playing || !gtk_widget_get_mapped (GTK_WIDGET (self))
      || karst_subject_get_n_frames (self->subject) == 1)
    g_clear_handle_id (&self->timer, g_source_remove);
  else if (self->timer == 0)
    self->timer = g_timeout_add (KARST_FRAME_MS, advance, self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
karst_running_preview_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (karst_running_preview_parent_class)->map (widget);
  refresh (KARST_RUNNING_PREVIEW (widget));
}

static void
karst_running_preview_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (karst_running_preview_parent_class)->unmap (widget);
  refresh (KARST_RUNNING_PREVIEW (widget));
}

static void
karst_running_preview_set_property (GObject *object, guint id, const GValue *value,
                                    GParamSpec *pspec)
{
  KarstRunningPreview *self = KARST_RUNNING_PREVIEW (object);

  if (id == PROP_PLAYING)
    self->playing = g_value_get_boolean (value);
  else if (g_set_object (&self->subject, g_value_get_object (value)) && self->subject != NULL)
    karst_follow (self->subject, "changed", refresh, self);
  refresh (self);
}

static void
karst_running_preview_finalize (GObject *object)
{
  g_clear_object (&KARST_RUNNING_PREVIEW (object)->subject);

  G_OBJECT_CLASS (karst_running_preview_parent_class)->finalize (object);
}

static void
karst_running_preview_class_init (KarstRunningPreviewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = karst_running_preview_set_property;
  object_class->finalize = karst_running_preview_finalize;
  widget_class->map = karst_running_preview_map;
  widget_class->unmap = karst_running_preview_unmap;

  g_object_class_install_property (object_class, PROP_SUBJECT, karst_subject_param_spec ());
  g_object_class_install_property (
      object_class, PROP_PLAYING,
      g_param_spec_boolean ("playing", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
karst_running_preview_init (KarstRunningPreview *self)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}
