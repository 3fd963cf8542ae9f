/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/panels/art-page.h"

#include <glib/gi18n.h>

#include "app/panels/pixel-editor.h"
#include "app/resources.h"
#include "app/tools/tool.h"
#include "app/widgets.h"
#include "model/bank.h"
#include "render/screen.h"

#define FRAME_MS     160
#define PREVIEW_SIZE 48

struct _KarstArtPage
{
  GtkBox parent_instance;
  KarstEditor *editor;
  KarstPictureRef ref;
  GActionMap *actions;
  bool updating;
  bool audit;
  guint animation;
  int preview_frame;

  KarstBankGrid *grid;
  KarstPixelEditor *pixels;
  GtkDrawingArea *preview;
  GtkDropDown *bank, *behaviour, *ink;
  GtkSpinButton *frame;
  GtkToggleButton *fill;
  GtkLabel *caption;
};

G_DEFINE_FINAL_TYPE (KarstArtPage, karst_art_page, GTK_TYPE_BOX)

static const KarstArt *
get_art (const KarstArtPage *self)
{
  return karst_editor_get_art (self->editor);
}

static KarstProject *
begin (const KarstArtPage *self, const char *label)
{
  return karst_document_begin (karst_editor_get_document (self->editor), label);
}

static void
update_caption (KarstArtPage *self)
{
  const KarstPictureRef ref = self->ref;
  const int twin =
      ref.bank == KARST_BANK_TILES
          ? karst_bank_find_duplicate (karst_editor_get_tile_set (self->editor), ref.index)
          : -1;
  g_autofree char *title = karst_picture_title (ref);
  g_autoptr (GString) text = g_string_new (title);
  guint uses[KARST_TILES];

  if (ref.bank != KARST_BANK_SPRITES)
    {
      const KarstProject *project = karst_editor_get_project (self->editor);

      if (ref.bank == KARST_BANK_DECOR)
        karst_bank_count_decor (project, uses);
      else if (ref.bank == KARST_BANK_PIECES)
        karst_bank_count_pieces (project, ref.tile_set, uses);
      else
        karst_bank_count_tiles (project, ref.tile_set, uses);
      g_string_append_printf (text, ngettext (", %u use", ", %u uses", uses[ref.index]),
                              uses[ref.index]);
    }
  if (twin >= 0)
    g_string_append_printf (text, _ (", same as $%02X"), twin);
  karst_label_printf (self->caption, "%s", text->str);
}

static gboolean
animate (gpointer data)
{
  KarstArtPage *self = data;

  self->preview_frame++;
  gtk_widget_queue_draw (GTK_WIDGET (self->preview));
  return G_SOURCE_CONTINUE;
}

static void
update (KarstArtPage *self)
{
  const KarstArt *art = get_art (self);
  const bool exists = karst_picture_clamp (art, &self->ref);
  const KarstPictureRef ref = self->ref;
  const int n_frames = exists ? karst_picture_shape (art, ref).n_frames : 1;
  const bool has_pen = exists && ref.bank >= KARST_BANK_SPRITES;
  const bool is_decor = ref.bank == KARST_BANK_DECOR;
  const int pen = has_pen ? karst_picture_colour (art, ref, 0) : 0;

  self->updating = true;
  karst_bank_grid_show (self->grid, ref.bank, exists ? ref.index : 0, self->audit);
  karst_pixel_editor_show (self->pixels, self->editor, ref);
  gtk_widget_queue_draw (GTK_WIDGET (self->preview));
  gtk_drop_down_set_selected (self->bank, ref.bank);
  gtk_widget_set_visible (GTK_WIDGET (self->behaviour), ref.bank == KARST_BANK_TILES);
  gtk_widget_set_visible (GTK_WIDGET (self->ink), has_pen);
  gtk_widget_set_visible (GTK_WIDGET (self->frame), n_frames > 1);
  if (ref.bank == KARST_BANK_TILES)
    gtk_drop_down_set_selected (self->behaviour,
                                art->tile_sets[ref.tile_set].behaviours[ref.index]);
  gtk_drop_down_set_selected (self->ink,
                              (pen & KARST_ATTRIBUTE_INK) | (pen & KARST_ATTRIBUTE_BRIGHT ? 8 : 0));
  gtk_spin_button_set_range (self->frame, 1, n_frames);
  gtk_spin_button_set_value (self->frame, ref.frame + 1);
  self->updating = false;

  karst_enable_action (self->actions, "duplicate", ref.bank < KARST_BANK_SPRITES);
  karst_enable_action (self->actions, "add-type", is_decor);
  karst_enable_action (self->actions, "remove-type", is_decor && exists);
  karst_enable_action (self->actions, "add-frame",
                       is_decor && exists && n_frames < KARST_MAX_FRAMES);
  karst_enable_action (self->actions, "remove-frame", is_decor && n_frames > 1);
  if (exists)
    update_caption (self);
  else
    gtk_label_set_text (self->caption, _ ("No decor yet"));
  if (n_frames == 1)
    g_clear_handle_id (&self->animation, g_source_remove);
  else if (self->animation == 0)
    self->animation = g_timeout_add (FRAME_MS, animate, self);
}

/* A stroke on the map changes no picture, only how often each is used. */
static void
on_changed (KarstArtPage *self, guint changes)
{
  if (karst_document_get_draft (karst_editor_get_document (self->editor)) == NULL
      || (changes & ~KARST_CHANGED_LEVELS))
    update (self);
}

static KarstPictureRef
get_stamp_picture (const KarstArtPage *self)
{
  const KarstStamp *stamp = karst_brush_get_stamp (karst_editor_get_brush (self->editor));

  return (KarstPictureRef){ KARST_BANK_TILES, karst_stamp_first_tile (stamp), 0, 0 };
}

/* Each tool brings up the bank that it paints from. */
static void
follow_editor (KarstArtPage *self)
{
  const KarstTool *tool =
      karst_tool_find (karst_brush_get_tool (karst_editor_get_brush (self->editor)));

  if (tool->material == KARST_MATERIAL_PIECE)
    self->ref =
        (KarstPictureRef){ KARST_BANK_PIECES,
                           karst_brush_get_piece (karst_editor_get_brush (self->editor)), 0, 0 };
  else if (tool->material == KARST_MATERIAL_OBJECT
           && karst_brush_get_object_kind (karst_editor_get_brush (self->editor))
                  == KARST_OBJECT_DECOR)
    self->ref = (KarstPictureRef){
      KARST_BANK_DECOR, karst_brush_get_object_type (karst_editor_get_brush (self->editor)), 0, 0
    };
  else if ((tool->flags & KARST_TOOL_MASKED) && self->ref.bank != KARST_BANK_TILES)
    self->ref = get_stamp_picture (self);
  update (self);
}

static void
on_picture_chosen (KarstArtPage *self)
{
  const KarstTool *tool =
      karst_tool_find (karst_brush_get_tool (karst_editor_get_brush (self->editor)));
  const KarstPictureRef ref = { self->ref.bank, karst_bank_grid_get_index (self->grid), 0, 0 };

  g_signal_handlers_block_by_func (karst_editor_get_brush (self->editor), follow_editor, self);
  if (ref.bank == KARST_BANK_PIECES)
    g_object_set (karst_editor_get_brush (self->editor), "piece", ref.index, "tool", "overlay",
                  NULL);
  else if (ref.bank == KARST_BANK_DECOR)
    g_object_set (karst_editor_get_brush (self->editor), "object-type", ref.index, "object-kind",
                  KARST_OBJECT_DECOR, "tool", "object", NULL);
  else if (ref.bank == KARST_BANK_TILES && tool->material != KARST_MATERIAL_STAMP)
    g_object_set (karst_editor_get_brush (self->editor), "tool", "stamp", NULL);
  g_signal_handlers_unblock_by_func (karst_editor_get_brush (self->editor), follow_editor, self);
  self->ref = ref;
  update (self);
}

static void
on_stamp_changed (KarstArtPage *self)
{
  self->ref = get_stamp_picture (self);
  update (self);
}

static void
on_control_changed (KarstArtPage *self)
{
  const KarstBank bank = gtk_drop_down_get_selected (self->bank);

  if (self->updating)
    return;
  self->ref.frame = gtk_spin_button_get_value_as_int (self->frame) - 1;
  if (bank != self->ref.bank)
    self->ref =
        bank == KARST_BANK_TILES ? get_stamp_picture (self) : (KarstPictureRef){ bank, 0, 0, 0 };
  karst_pixel_editor_set_fills (self->pixels, gtk_toggle_button_get_active (self->fill));
  update (self);
}

static void
on_behaviour_chosen (KarstArtPage *self)
{
  if (self->updating)
    return;
  if (self->ref.index == 0)
    karst_editor_toast (self->editor, _ ("Tile 0 is always empty"));
  else
    begin (self, _ ("Set Behaviour"))
        ->art.tile_sets[self->ref.tile_set]
        .behaviours[self->ref.index] = gtk_drop_down_get_selected (self->behaviour);
  karst_editor_commit (self->editor);
  update (self);
}

static void
on_ink_chosen (KarstArtPage *self)
{
  const guint ink = gtk_drop_down_get_selected (self->ink);

  if (self->updating)
    return;
  karst_picture_set_pen (&begin (self, _ ("Set Colour"))->art, self->ref,
                         (ink & KARST_ATTRIBUTE_INK) | (ink >= 8 ? KARST_ATTRIBUTE_BRIGHT : 0));
  karst_editor_commit (self->editor);
}

/* Tiles and pieces are shown side by side with themselves; sprites move. */
static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const KarstArtPage *self = data;
  KarstPictureRef ref = self->ref;

  if (!karst_picture_clamp (get_art (self), &ref))
    return;
  ref.frame = self->preview_frame % karst_picture_shape (get_art (self), ref).n_frames;

  g_autoptr (KarstPixels) pixels =
      karst_picture_render (self->editor, ref, ref.bank < KARST_BANK_SPRITES ? 3 : 1);
  const int zoom = PREVIEW_SIZE / pixels->width;

  karst_draw_pixels (cr, pixels, 0, 0, zoom, zoom);
}

static void
on_transform (GSimpleAction *action, GVariant *how, gpointer data)
{
  karst_pixel_editor_transform (KARST_ART_PAGE (data)->pixels, g_variant_get_string (how, NULL));
}

static void
on_decor_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KarstArtPage *self = data;
  const char *name = g_action_get_name (G_ACTION (action));
  KarstProject *project = begin (self, _ ("Change Decor"));
  g_autoptr (GError) error = NULL;

  if (g_str_equal (name, "add-type") && karst_bank_add_decor_type (project, &error))
    self->ref = (KarstPictureRef){ KARST_BANK_DECOR, project->art.n_decor_types - 1, 0, 0 };
  else if (g_str_equal (name, "remove-type"))
    karst_bank_remove_decor_type (project, self->ref.index, &error);
  else if (g_str_equal (name, "add-frame"))
    karst_picture_duplicate_frame (&project->art, self->ref);
  else if (g_str_equal (name, "remove-frame"))
    karst_picture_remove_frame (&project->art, self->ref);
  self->ref.frame += g_str_equal (name, "add-frame");
  karst_editor_commit (self->editor);
  if (error != NULL)
    karst_editor_toast (self->editor, "%s", error->message);
}

static void
on_copy_picture (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KarstArtPage *self = data;
  g_autoptr (GError) error = NULL;

  karst_bank_duplicate (begin (self, _ ("Duplicate Picture")), &self->ref, &error);
  karst_editor_commit (self->editor);
  if (error != NULL)
    karst_editor_toast (self->editor, "%s", error->message);
}

static void
on_audit (GSimpleAction *action, GVariant *value, gpointer data)
{
  g_simple_action_set_state (action, value);
  KARST_ART_PAGE (data)->audit = g_variant_get_boolean (value);
  update (data);
}

static void
karst_art_page_dispose (GObject *object)
{
  g_clear_handle_id (&KARST_ART_PAGE (object)->animation, g_source_remove);
  G_OBJECT_CLASS (karst_art_page_parent_class)->dispose (object);
}

static void
karst_art_page_class_init (KarstArtPageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = karst_art_page_dispose;
  g_type_ensure (KARST_TYPE_BANK_GRID);
  g_type_ensure (KARST_TYPE_PIXEL_EDITOR);
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass), KARST_UI ("art-page"));
  karst_bind_children (klass, KarstArtPage, grid, pixels, preview, bank, behaviour, ink, frame,
                       fill, caption);
}

static void
karst_art_page_init (KarstArtPage *self)
{
  static const GActionEntry entries[] = {
    { .name = "transform", on_transform, "s" },      { .name = "duplicate", on_copy_picture },
    { .name = "add-type", on_decor_action },         { .name = "remove-type", on_decor_action },
    { .name = "add-frame", on_decor_action },        { .name = "remove-frame", on_decor_action },
    { .name = "audit", .state = "false", on_audit },
  };
  const char *behaviours[KARST_N_BEHAVIOURS + 1] = { NULL };
  g_autoptr (GtkStringList) inks = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < KARST_N_BEHAVIOURS; i++)
    behaviours[i] = karst_behaviour_title (i);
  for (int i = 0; i < 16; i++)
    gtk_string_list_take (
        inks, g_strdup_printf (i < 8 ? "%s" : _ ("Bright %s"), karst_colour_title (i % 8)));
  karst_drop_down_update (self->behaviour, behaviours, 0);
  gtk_drop_down_set_model (self->ink, G_LIST_MODEL (inks));
  gtk_drawing_area_set_draw_func (self->preview, draw_preview, self, NULL);
  self->actions = karst_add_actions (self, "art", entries, G_N_ELEMENTS (entries), self);
}

GtkWidget *
karst_art_page_new (KarstEditor *editor)
{
  KarstArtPage *self = g_object_new (KARST_TYPE_ART_PAGE, NULL);

  self->editor = editor;
  karst_bank_grid_set_editor (self->grid, editor);
  karst_follow (editor, "changed", on_changed, self);
  karst_follow (editor, "notify::level", update, self);
  karst_follow (karst_editor_get_layers (editor), "notify::tint", update, self);
  karst_follow (karst_editor_get_brush (editor), "notify::stamp", on_stamp_changed, self);
  karst_follow (karst_editor_get_brush (editor), "notify::tool", follow_editor, self);
  karst_follow (karst_editor_get_brush (editor), "notify::object-kind", follow_editor, self);
  karst_follow (karst_editor_get_document (editor), "notify::can-undo", update, self);
  karst_follow (self->grid, "chosen", on_picture_chosen, self);
  karst_follow (self->bank, "notify::selected", on_control_changed, self);
  karst_follow (self->frame, "value-changed", on_control_changed, self);
  karst_follow (self->fill, "toggled", on_control_changed, self);
  karst_follow (self->behaviour, "notify::selected", on_behaviour_chosen, self);
  karst_follow (self->ink, "notify::selected", on_ink_chosen, self);
  self->ref = get_stamp_picture (self);
  follow_editor (self);
  return GTK_WIDGET (self);
}
