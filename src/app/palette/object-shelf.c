/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/palette/object-shelf.h"

#include "app/palette/gallery.h"
#include "app/widgets.h"

#define SPACING 4

struct _KarstObjectShelf
{
  GtkBox parent_instance;

  KarstGallery *kinds;
  KarstGallery *types[KARST_N_OBJECT_KINDS]; /* NULL for a kind that has none */
};

G_DEFINE_FINAL_TYPE (KarstObjectShelf, karst_object_shelf, GTK_TYPE_BOX)

static guint picked_signal;

void
karst_object_shelf_fill (KarstObjectShelf *self, KarstEditor *editor)
{
  karst_gallery_show_kinds (self->kinds, editor);
  for (KarstObjectKind kind = KARST_FIRST_OBJECT_KIND; kind < KARST_N_OBJECT_KINDS; kind++)
    if (self->types[kind] != NULL)
      {
        karst_gallery_show_types (self->types[kind], editor, kind);
        gtk_widget_set_visible (GTK_WIDGET (self->types[kind]),
                                karst_object_count_types (karst_editor_get_art (editor), kind) > 0);
      }
}

void
karst_object_shelf_mark (KarstObjectShelf *self, KarstBrush *brush)
{
  const KarstObjectKind held = karst_brush_get_object_kind (brush);

  karst_gallery_mark (self->kinds, (int) held);
  for (KarstObjectKind kind = KARST_FIRST_OBJECT_KIND; kind < KARST_N_OBJECT_KINDS; kind++)
    if (self->types[kind] != NULL)
      karst_gallery_mark (self->types[kind], kind == held ? karst_brush_get_object_type (brush)
                                                          : KARST_NOTHING_CHOSEN);
}

static void
on_kind_picked (KarstObjectShelf *self, int kind)
{
  g_signal_emit (self, picked_signal, 0, kind, 0);
}

static void
on_type_picked (KarstObjectShelf *self, int type, const KarstGallery *gallery)
{
  for (KarstObjectKind kind = KARST_FIRST_OBJECT_KIND; kind < KARST_N_OBJECT_KINDS; kind++)
    if (self->types[kind] == gallery)
      g_signal_emit (self, picked_signal, 0, kind, type);
}

static void
add_section (KarstObjectShelf *self, KarstObjectKind kind, GtkSizeGroup *headings)
{
  GtkWidget *section = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING);
  GtkWidget *heading = g_object_new (GTK_TYPE_LABEL, "label", karst_object_kind_title (kind),
                                     "xalign", 0.0, "margin-start", SPACING, NULL);

  self->types[kind] = g_object_new (KARST_TYPE_GALLERY, "hexpand", TRUE, NULL);
  karst_gallery_keep_mark_in_view (self->types[kind]);
  karst_follow (self->types[kind], "picked", on_type_picked, self);
  g_object_bind_property (self->types[kind], "visible", section, "visible", G_BINDING_DEFAULT);
  gtk_widget_add_css_class (heading, "caption-heading");
  gtk_size_group_add_widget (headings, heading);
  gtk_box_append (GTK_BOX (section), heading);
  gtk_box_append (GTK_BOX (section), GTK_WIDGET (self->types[kind]));
  gtk_box_append (GTK_BOX (self), section);
}

static void
karst_object_shelf_class_init (KarstObjectShelfClass *klass)
{
  picked_signal = g_signal_new ("picked", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
}

static void
karst_object_shelf_init (KarstObjectShelf *self)
{
  g_autoptr (GtkSizeGroup) headings = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", SPACING, NULL);

  self->kinds = g_object_new (KARST_TYPE_GALLERY, NULL);
  karst_gallery_keep_mark_in_view (self->kinds);
  karst_follow (self->kinds, "picked", on_kind_picked, self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->kinds));

  for (KarstObjectKind kind = KARST_N_OBJECT_KINDS - 1; kind != KARST_OBJECT_NONE; kind--)
    if (karst_object_kind_has_types (kind))
      add_section (self, kind, headings);
}
