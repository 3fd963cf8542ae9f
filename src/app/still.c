/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/still.h"

#include <stdbool.h>

#include "app/widgets.h"

struct _KarstStill
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (KarstStill, karst_still, ADW_TYPE_BIN)

/* At a fractional scale, the picture's pixels would not fall on the display's. */
static bool
wants_picture (GtkWidget *widget)
{
  return GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (gtk_widget_get_native (widget)))
         && karst_get_scale (widget) == gtk_widget_get_scale_factor (widget);
}

static cairo_surface_t *
take_picture (GskRenderNode *node, const graphene_rect_t *bounds, int scale)
{
  cairo_surface_t *picture = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) bounds->size.width * scale, (int) bounds->size.height * scale);

  cairo_surface_set_device_scale (picture, scale, scale);

  cairo_t *cr = cairo_create (picture);

  cairo_translate (cr, -bounds->origin.x, -bounds->origin.y);
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  return picture;
}

static void
append_picture (GtkSnapshot *snapshot, GskRenderNode *node, int scale)
{
  graphene_rect_t bounds;

  gsk_render_node_get_bounds (node, &bounds);
  graphene_rect_round_extents (&bounds, &bounds);

  cairo_surface_t *picture = take_picture (node, &bounds, scale);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &bounds);

  cairo_set_source_surface (cr, picture, bounds.origin.x, bounds.origin.y);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (picture);
}

static void
karst_still_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GtkSnapshot *inner = gtk_snapshot_new ();

  GTK_WIDGET_CLASS (karst_still_parent_class)->snapshot (widget, inner);

  GskRenderNode *node = gtk_snapshot_free_to_node (inner);

  if (node == NULL)
    return;
  if (wants_picture (widget))
    append_picture (snapshot, node, gtk_widget_get_scale_factor (widget));
  else
    gtk_snapshot_append_node (snapshot, node);
  gsk_render_node_unref (node);
}

/* GTK redraws by itself only for a change of the whole scale factor. */
static void
karst_still_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (karst_still_parent_class)->realize (widget);
  karst_follow (gtk_native_get_surface (gtk_widget_get_native (widget)), "notify::scale",
                gtk_widget_queue_draw, widget);
}

static void
karst_still_class_init (KarstStillClass *klass)
{
  GTK_WIDGET_CLASS (klass)->realize = karst_still_realize;
  GTK_WIDGET_CLASS (klass)->snapshot = karst_still_snapshot;
}

static void
karst_still_init (KarstStill *self)
{
}
