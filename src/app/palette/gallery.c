/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/palette/gallery.h"

#include "app/art/fit.h"
#include "app/resources.h"
#include "app/widgets.h"
#include "render/sample.h"

#define ZOOM          2
#define CAPTION_CHARS 8

struct _KarstGallery
{
  AdwBin parent_instance;

  GArray *values; /* of each card */
  int chosen;     /* the value that is marked */
  bool scrolls;
  GtkFlowBox *cards;
};

G_DEFINE_FINAL_TYPE (KarstGallery, karst_gallery, ADW_TYPE_BIN)

static guint picked_signal;

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer pixels)
{
  karst_draw_fitted (cr, GTK_WIDGET (area), pixels);
}

/* Takes @pixels. */
static GtkWidget *
make_picture (KarstPixels *pixels, int width, int height, const char *title)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                                  "content-width", ZOOM * width, "content-height", ZOOM * height,
                                  "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);

  karst_set_name (area, title);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_picture, pixels,
                                  (GDestroyNotify) karst_pixels_free);
  return area;
}

GtkWidget *
karst_object_picture_new (KarstEditor *editor, KarstObjectKind kind, int type)
{
  g_autofree char *title = karst_object_type_title (karst_editor_get_art (editor), kind, type);

  return make_picture (karst_render_object_sample (karst_editor_get_project (editor),
                                                   karst_editor_get_level (editor), kind, type),
                       KARST_OBJECT_SAMPLE_SIZE, KARST_OBJECT_SAMPLE_SIZE, title);
}

static GtkWidget *
add_caption (GtkWidget *picture, const char *text)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "lines", 2, "ellipsize",
                    PANGO_ELLIPSIZE_END, "justify", GTK_JUSTIFY_CENTER, "width-chars",
                    CAPTION_CHARS, "max-width-chars", CAPTION_CHARS, NULL);

  gtk_widget_add_css_class (label, "caption");
  gtk_box_append (GTK_BOX (box), picture);
  gtk_box_append (GTK_BOX (box), label);
  return box;
}

/* @refusal is why it cannot be picked, or NULL. */
static void
add_card (KarstGallery *self, int value, GtkWidget *content, const char *title, const char *refusal)
{
  GtkWidget *card =
      g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", content, "sensitive", refusal == NULL,
                    "tooltip-text", refusal != NULL ? refusal : title, NULL);

  karst_set_name (card, title);
  g_array_append_val (self->values, value);
  gtk_flow_box_append (self->cards, card);
}

static void
clear (KarstGallery *self)
{
  for (guint i = 0; i < self->values->len; i++)
    gtk_flow_box_remove (self->cards,
                         GTK_WIDGET (gtk_flow_box_get_child_at_index (self->cards, 0)));
  g_array_set_size (self->values, 0);
}

static const char *
why_missing (KarstEditor *editor, KarstObjectKind kind, int type)
{
  return karst_engine_why_missing (karst_editor_get_engine (editor),
                                   karst_object_type_feature (kind, type));
}

/* A part comes with its whole. */
void
karst_gallery_show_kinds (KarstGallery *self, KarstEditor *editor)
{
  clear (self);
  for (KarstObjectKind kind = KARST_N_OBJECT_KINDS - 1; kind != KARST_OBJECT_NONE; kind--)
    if (karst_object_describe (kind)->whole == KARST_OBJECT_NONE
        && !karst_object_kind_has_types (kind))
      {
        const char *title = karst_object_kind_title (kind);

        add_card (self, (int) kind, add_caption (karst_object_picture_new (editor, kind, 0), title),
                  title, why_missing (editor, kind, 0));
      }
}

void
karst_gallery_show_types (KarstGallery *self, KarstEditor *editor, KarstObjectKind kind)
{
  const KarstArt *art = karst_editor_get_art (editor);

  clear (self);
  for (int type = 0; type < karst_object_count_types (art, kind); type++)
    {
      g_autofree char *title = karst_object_type_title (art, kind, type);

      add_card (self, type, karst_object_picture_new (editor, kind, type), title,
                why_missing (editor, kind, type));
    }
}

void
karst_gallery_show_terrains (KarstGallery *self, KarstEditor *editor)
{
  const KarstTileSet *set = karst_editor_get_tile_set (editor);

  clear (self);
  for (int i = 0; i < set->n_terrains; i++)
    {
      const char *name = set->terrains[i].name;
      KarstPixels *sample = karst_render_terrain_sample (karst_editor_get_project (editor),
                                                         karst_editor_get_level (editor), i);

      add_card (self, i,
                add_caption (make_picture (sample, sample->width, sample->height, name), name),
                name, NULL);
    }
}

void
karst_gallery_show_objects (KarstGallery *self, KarstEditor *editor, const GArray *objects)
{
  clear (self);
  for (guint i = 0; i < objects->len; i++)
    {
      const KarstGalleryObject *it = &g_array_index (objects, KarstGalleryObject, i);
      g_autofree char *title =
          karst_object_type_title (karst_editor_get_art (editor), it->object.kind, it->type);

      add_card (self, (int) i,
                add_caption (karst_object_picture_new (editor, it->object.kind, it->type), title),
                title, NULL);
    }
}

static void
scroll_to_chosen (KarstGallery *self)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_VIEWPORT);
  graphene_rect_t card;

  for (guint i = 0; viewport != NULL && i < self->values->len; i++)
    if (g_array_index (self->values, int, i) == self->chosen
        && gtk_widget_compute_bounds (
            GTK_WIDGET (gtk_flow_box_get_child_at_index (self->cards, (int) i)),
            gtk_viewport_get_child (GTK_VIEWPORT (viewport)), &card))
      gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                                 card.origin.y, card.origin.y + card.size.height);
}

static void
show_chosen (KarstGallery *self)
{
  karst_after_layout (self, G_CALLBACK (scroll_to_chosen));
}

void
karst_gallery_keep_mark_in_view (KarstGallery *self)
{
  self->scrolls = true;
  g_signal_connect (self, "map", G_CALLBACK (show_chosen), NULL);
}

void
karst_gallery_mark (KarstGallery *self, int value)
{
  if (self->scrolls && value != self->chosen)
    show_chosen (self);
  self->chosen = value;
  for (guint i = 0; i < self->values->len; i++)
    {
      GtkFlowBoxChild *card = gtk_flow_box_get_child_at_index (self->cards, (int) i);
      const gboolean is_chosen = g_array_index (self->values, int, i) == value;

      karst_set_css_class (card, "chosen", is_chosen);
      gtk_accessible_update_state (GTK_ACCESSIBLE (card), GTK_ACCESSIBLE_STATE_SELECTED, is_chosen,
                                   -1);
    }
}

static void
on_card_activated (KarstGallery *self, GtkFlowBoxChild *card)
{
  g_signal_emit (self, picked_signal, 0,
                 g_array_index (self->values, int, gtk_flow_box_child_get_index (card)));
}

static void
karst_gallery_finalize (GObject *object)
{
  g_array_unref (KARST_GALLERY (object)->values);
  G_OBJECT_CLASS (karst_gallery_parent_class)->finalize (object);
}

static void
karst_gallery_class_init (KarstGalleryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = karst_gallery_finalize;

  picked_signal = g_signal_new ("picked", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);

  gtk_widget_class_set_css_name (widget_class, "gallery");
  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("gallery"));
  gtk_widget_class_bind_template_child (widget_class, KarstGallery, cards);
  gtk_widget_class_bind_template_callback (widget_class, on_card_activated);
}

static void
karst_gallery_init (KarstGallery *self)
{
  self->values = g_array_new (FALSE, FALSE, sizeof (int));
  self->chosen = KARST_NOTHING_CHOSEN;
  gtk_widget_init_template (GTK_WIDGET (self));
}
