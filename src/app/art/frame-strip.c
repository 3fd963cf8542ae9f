/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/art/frame-strip.h"

#include <glib/gi18n.h>

#include "app/art/fit.h"
#include "app/art/subject.h"
#include "app/resources.h"
#include "app/widgets.h"
#include "render/drawing.h"

#define THUMBNAIL_SIZE 48

struct _KarstFrameStrip
{
  AdwBin parent_instance;

  KarstSubject *subject;

  GtkFlowBox *frames;
};

G_DEFINE_FINAL_TYPE (KarstFrameStrip, karst_frame_strip, ADW_TYPE_BIN)

enum
{
  PROP_SUBJECT = 1,
};

static void
draw_frame (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  KarstFrameStrip *self = data;
  GtkWidget *child = gtk_widget_get_parent (GTK_WIDGET (area));

  if (karst_subject_is_empty (self->subject))
    return;

  const KarstDrawing drawing =
      karst_subject_read (self->subject, gtk_flow_box_child_get_index (GTK_FLOW_BOX_CHILD (child)));
  g_autoptr (KarstPixels) pixels = karst_render_drawing (&drawing);

  karst_draw_fitted (cr, GTK_WIDGET (area), pixels);
}

static GtkFlowBoxChild *
add_frame (KarstFrameStrip *self, int frame)
{
  g_autofree char *name = g_strdup_printf (_ ("Frame %d"), frame + 1);
  GtkDrawingArea *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", THUMBNAIL_SIZE,
                                       "content-height", THUMBNAIL_SIZE, NULL);
  GtkWidget *child =
      g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", area, "tooltip-text", name, NULL);

  karst_set_name (area, name);
  gtk_drawing_area_set_draw_func (area, draw_frame, self, NULL);
  gtk_flow_box_insert (self->frames, child, frame);
  return GTK_FLOW_BOX_CHILD (child);
}

static void
follow_subject (KarstFrameStrip *self)
{
  const int n_frames = karst_subject_get_n_frames (self->subject);
  GtkFlowBoxChild *child;

  for (int frame = 0; frame < n_frames; frame++)
    {
      child = gtk_flow_box_get_child_at_index (self->frames, frame);
      if (child == NULL)
        child = add_frame (self, frame);
      gtk_widget_queue_draw (gtk_flow_box_child_get_child (child));
      if (frame == karst_subject_get_frame (self->subject))
        gtk_flow_box_select_child (self->frames, child);
    }
  while ((child = gtk_flow_box_get_child_at_index (self->frames, n_frames)) != NULL)
    gtk_flow_box_remove (self->frames, GTK_WIDGET (child));
}

static void
on_selected (KarstFrameStrip *self)
{
  g_autoptr (GList) selected = gtk_flow_box_get_selected_children (self->frames);

  if (selected != NULL
      && gtk_flow_box_child_get_index (selected->data) != karst_subject_get_frame (self->subject))
    karst_subject_set_frame (self->subject, gtk_flow_box_child_get_index (selected->data));
}

static void
karst_frame_strip_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  KarstFrameStrip *self = KARST_FRAME_STRIP (object);

  if (g_set_object (&self->subject, g_value_get_object (value)) && self->subject != NULL)
    {
      karst_follow (self->subject, "changed", follow_subject, self);
      follow_subject (self);
    }
}

static void
karst_frame_strip_finalize (GObject *object)
{
  g_clear_object (&KARST_FRAME_STRIP (object)->subject);

  G_OBJECT_CLASS (karst_frame_strip_parent_class)->finalize (object);
}

static void
karst_frame_strip_class_init (KarstFrameStripClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = karst_frame_strip_set_property;
  object_class->finalize = karst_frame_strip_finalize;
  g_object_class_install_property (object_class, PROP_SUBJECT, karst_subject_param_spec ());

  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("frame-strip"));
  gtk_widget_class_bind_template_child (widget_class, KarstFrameStrip, frames);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
}

static void
karst_frame_strip_init (KarstFrameStrip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
