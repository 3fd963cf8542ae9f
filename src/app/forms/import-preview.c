/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/forms/import-preview.h"

#include "app/widgets.h"
#include "formats/import.h"

#define PREVIEW_WIDTH  640
#define PREVIEW_HEIGHT 256
#define MAX_ZOOM       8

/* No Spectrum colour is like the one, and the other sets it off from them all. */
#define MARK_COLOUR 0xFF7800
#define EDGE_COLOUR 0x000000

struct _KarstImportPreview
{
  GtkDrawingArea parent_instance;
  KarstPixels *picture;
  GArray *clashes;
};

G_DEFINE_FINAL_TYPE (KarstImportPreview, karst_import_preview, GTK_TYPE_DRAWING_AREA)

/* A whole number. A picture that is too wide even at 1 is scrolled anyway, so it fills the height.
 */
static int
get_zoom (const KarstPixels *picture)
{
  const int across = picture->width > PREVIEW_WIDTH ? MAX_ZOOM : PREVIEW_WIDTH / picture->width;

  return CLAMP (MIN (PREVIEW_HEIGHT / picture->height, across), 1, MAX_ZOOM);
}

static void
frame_clashes (cairo_t *cr, const GArray *clashes, int size, double inset, uint32_t colour)
{
  for (guint i = 0; i < clashes->len; i++)
    {
      const KarstCell cell = g_array_index (clashes, KarstClash, i).cell;

      cairo_rectangle (cr, cell.column * size + inset, cell.row * size + inset, size - 2 * inset,
                       size - 2 * inset);
    }
  karst_set_colour (cr, colour, 1);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  KarstImportPreview *self = KARST_IMPORT_PREVIEW (area);

  if (self->picture == NULL)
    return;

  const int zoom = get_zoom (self->picture);

  karst_draw_pixels (cr, self->picture, 0, 0, zoom, zoom);
  if (zoom > 1)
    frame_clashes (cr, self->clashes, zoom * KARST_TILE_SIZE, 1.5, EDGE_COLOUR);
  frame_clashes (cr, self->clashes, zoom * KARST_TILE_SIZE, 0.5, MARK_COLOUR);
}

static void
clear (KarstImportPreview *self)
{
  g_clear_pointer (&self->picture, karst_pixels_free);
  g_clear_pointer (&self->clashes, g_array_unref);
}

void
karst_import_preview_show (KarstImportPreview *self, KarstPixels *picture, GArray *clashes)
{
  GtkDrawingArea *area = GTK_DRAWING_AREA (self);

  clear (self);
  self->picture = picture;
  self->clashes = clashes != NULL ? g_array_ref (clashes) : NULL;
  gtk_drawing_area_set_content_width (area,
                                      picture != NULL ? picture->width * get_zoom (picture) : 0);
  gtk_drawing_area_set_content_height (area,
                                       picture != NULL ? picture->height * get_zoom (picture) : 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
karst_import_preview_finalize (GObject *object)
{
  clear (KARST_IMPORT_PREVIEW (object));
  G_OBJECT_CLASS (karst_import_preview_parent_class)->finalize (object);
}

static void
karst_import_preview_class_init (KarstImportPreviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = karst_import_preview_finalize;
}

static void
karst_import_preview_init (KarstImportPreview *self)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}
