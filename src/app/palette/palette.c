/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/palette/palette.h"

#include "app/art/bank-chooser.h"
#include "app/palette/caption.h"
#include "app/palette/gallery.h"
#include "app/palette/object-shelf.h"
#include "app/resources.h"
#include "app/still.h"
#include "app/tools/focus.h"
#include "app/widgets.h"

struct _KarstPalette
{
  GtkBox parent_instance;

  KarstHand *hand;
  KarstEditor *editor;
  KarstBrush *brush;

  GtkStack *pages;
  KarstBankChooser *tiles;
  KarstGallery *terrains;
  KarstObjectShelf *objects;
  KarstBankChooser *pieces;
  GtkInscription *caption;
};

G_DEFINE_FINAL_TYPE (KarstPalette, karst_palette, GTK_TYPE_BOX)

static const char *const page_names[] = {
  [KARST_MATERIAL_NONE] = "",           [KARST_MATERIAL_STAMP] = "tiles",
  [KARST_MATERIAL_TERRAIN] = "terrain", [KARST_MATERIAL_OBJECT] = "objects",
  [KARST_MATERIAL_PIECE] = "overlay",
};
G_STATIC_ASSERT (G_N_ELEMENTS (page_names) == KARST_N_MATERIALS);

static KarstMaterial
get_material (KarstPalette *self)
{
  KarstMaterial material = KARST_MATERIAL_NONE;

  while (!g_str_equal (page_names[material], gtk_stack_get_visible_child_name (self->pages)))
    material++;
  return material;
}

static void
update_caption (KarstPalette *self)
{
  g_autofree char *text = karst_material_describe (get_material (self), self->editor);

  gtk_inscription_set_text (self->caption, text);
}

static void
mark_choices (KarstPalette *self)
{
  const KarstMosaic tiles = karst_mosaic_from_stamp (karst_brush_get_stamp (self->brush));
  const KarstMosaic piece =
      karst_mosaic_single (KARST_BANK_PIECES, karst_brush_get_piece (self->brush));

  karst_bank_chooser_set_mosaic (self->tiles, &tiles);
  karst_bank_chooser_set_mosaic (self->pieces, &piece);
  karst_gallery_mark (self->terrains, karst_brush_get_terrain (self->brush));
  karst_object_shelf_mark (self->objects, self->brush);
  update_caption (self);
}

/* Only a page that is on show is worth its pictures. */
static void
fill_page (KarstPalette *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  if (get_material (self) == KARST_MATERIAL_TERRAIN)
    karst_gallery_show_terrains (self->terrains, self->editor);
  else if (get_material (self) == KARST_MATERIAL_OBJECT)
    karst_object_shelf_fill (self->objects, self->editor);
  mark_choices (self);
}

static void
on_look_changed (KarstPalette *self)
{
  karst_focus_rescue (self->terrains);
  karst_focus_rescue (self->objects);
  fill_page (self);
}

static void
on_tool_chosen (KarstPalette *self)
{
  const KarstMaterial material = karst_hand_get_tool (self->hand)->material;

  if (material == KARST_MATERIAL_NONE || material == get_material (self))
    return;
  karst_focus_rescue (self->pages);
  gtk_stack_set_visible_child_name (self->pages, page_names[material]);
}

static void
on_page_turned (KarstPalette *self)
{
  /* The stack also turns its pages as it is built and destroyed. */
  if (self->hand == NULL)
    return;
  if (karst_hand_get_tool (self->hand)->material != get_material (self))
    karst_hand_take_up (self->hand, get_material (self));
  fill_page (self);
}

static void
on_tiles_picked (KarstPalette *self)
{
  const KarstStamp stamp = karst_mosaic_to_stamp (karst_bank_chooser_get_mosaic (self->tiles));

  karst_hand_take_stamp (self->hand, &stamp);
}

static void
on_terrain_picked (KarstPalette *self, int terrain)
{
  karst_brush_set_terrain (self->brush, terrain);
  karst_hand_take_up (self->hand, KARST_MATERIAL_TERRAIN);
}

static void
on_object_picked (KarstPalette *self, int kind, int type)
{
  g_object_set (self->brush, "object-kind", kind, "object-type", type, NULL);
  karst_hand_take_up (self->hand, KARST_MATERIAL_OBJECT);
}

static void
on_piece_picked (KarstPalette *self)
{
  karst_brush_set_piece (self->brush,
                         karst_mosaic_first (karst_bank_chooser_get_mosaic (self->pieces)));
  karst_hand_take_up (self->hand, KARST_MATERIAL_PIECE);
}

static void
karst_palette_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (karst_palette_parent_class)->map (widget);
  fill_page (KARST_PALETTE (widget));
}

static void
karst_palette_dispose (GObject *object)
{
  g_clear_object (&KARST_PALETTE (object)->hand);
  G_OBJECT_CLASS (karst_palette_parent_class)->dispose (object);
}

static void
karst_palette_class_init (KarstPaletteClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = karst_palette_dispose;
  widget_class->map = karst_palette_map;

  g_type_ensure (KARST_TYPE_BANK_CHOOSER);
  g_type_ensure (KARST_TYPE_GALLERY);
  g_type_ensure (KARST_TYPE_OBJECT_SHELF);
  g_type_ensure (KARST_TYPE_STILL);
  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("palette"));
  gtk_widget_class_bind_template_child (widget_class, KarstPalette, pages);
  gtk_widget_class_bind_template_child (widget_class, KarstPalette, tiles);
  gtk_widget_class_bind_template_child (widget_class, KarstPalette, terrains);
  gtk_widget_class_bind_template_child (widget_class, KarstPalette, objects);
  gtk_widget_class_bind_template_child (widget_class, KarstPalette, pieces);
  gtk_widget_class_bind_template_child (widget_class, KarstPalette, caption);
  gtk_widget_class_bind_template_callback (widget_class, on_page_turned);
  gtk_widget_class_bind_template_callback (widget_class, on_tiles_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_terrain_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_object_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_piece_picked);
}

static void
karst_palette_init (KarstPalette *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  karst_gallery_keep_mark_in_view (self->terrains);

  g_autoptr (GPropertyAction) page =
      g_property_action_new ("page", self->pages, "visible-child-name");

  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (page));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "palette", G_ACTION_GROUP (actions));
}

GtkWidget *
karst_palette_new (KarstHand *hand)
{
  KarstPalette *self = g_object_new (KARST_TYPE_PALETTE, NULL);

  self->hand = g_object_ref (hand);
  self->editor = karst_hand_get_editor (hand);
  self->brush = karst_editor_get_brush (self->editor);

  g_object_set (self->tiles, "editor", self->editor, NULL);
  g_object_set (self->pieces, "editor", self->editor, NULL);
  g_object_bind_property (karst_editor_get_layers (self->editor), "tint", self->tiles, "tint",
                          G_BINDING_SYNC_CREATE);
  karst_follow (self->brush, "notify::tool", on_tool_chosen, self);
  karst_follow (self->brush, "notify", mark_choices, self);
  karst_follow (self->editor, "shown-changed", update_caption, self);
  karst_follow (self->editor, "look-changed", on_look_changed, self);
  karst_follow (karst_editor_get_engine (self->editor), "notify::target", on_look_changed, self);
  on_tool_chosen (self);
  return GTK_WIDGET (self);
}
