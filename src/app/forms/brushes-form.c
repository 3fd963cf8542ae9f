/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/forms/brushes-form.h"

#include <glib/gi18n.h>

#include "app/art/bank-chooser.h"
#include "app/dialogs.h"
#include "app/resources.h"
#include "app/widgets.h"
#include "model/bank.h"
#include "model/brush-art.h"
#include "render/drawing.h"

/* A slot shows its tile, and a rim of the cells around it. */
#define ZOOM      4
#define RIM       2
#define SLOT_SIZE ((KARST_TILE_SIZE + 2 * RIM) * ZOOM)

#define TAB_CHARACTERS 11

struct _KarstBrushesForm
{
  AdwWindow parent_instance;

  KarstEditor *editor;
  GActionMap *actions;
  GtkButton *tabs[KARST_MAX_TERRAINS];
  GtkWidget *pictures[KARST_N_SLOTS];
  int slot;

  AdwToastOverlay *toasts;
  GtkBox *terrains;
  GtkEditable *name;
  GtkGrid *terrain_slots;
  GtkGrid *ladder_slots;
  GtkLabel *slot_title, *hint;
  KarstBankChooser *bank;
};

G_DEFINE_FINAL_TYPE (KarstBrushesForm, karst_brushes_form, ADW_TYPE_WINDOW)

static int
get_terrain (KarstBrushesForm *self)
{
  return karst_brush_get_terrain (karst_editor_get_brush (self->editor));
}

static int
get_set_index (KarstBrushesForm *self)
{
  return karst_editor_get_level (self->editor)->tile_set;
}

static bool
has_terrain (KarstBrushesForm *self)
{
  return karst_editor_get_tile_set (self->editor)->n_terrains > 0;
}

static const char *
get_name (KarstBrushesForm *self)
{
  const KarstTileSet *set = karst_editor_get_tile_set (self->editor);

  return has_terrain (self) ? set->terrains[get_terrain (self)].name : "";
}

static KarstMosaic
get_tile (KarstBrushesForm *self, int slot)
{
  KarstMosaic tile = karst_mosaic_single (
      KARST_BANK_TILES,
      *karst_slot_tile (karst_editor_get_tile_set (self->editor), get_terrain (self), slot));

  tile.tile_set = get_set_index (self);
  return tile;
}

static void
draw_rock_around (cairo_t *cr, GtkWidget *widget, int slot)
{
  for (KarstCell pixel = { 0, -RIM }; pixel.row < KARST_TILE_SIZE + RIM; pixel.row++)
    for (pixel.column = -RIM; pixel.column < KARST_TILE_SIZE + RIM; pixel.column++)
      if (karst_slot_has_rock (slot, pixel))
        cairo_rectangle (cr, (pixel.column + RIM) * ZOOM, (pixel.row + RIM) * ZOOM, ZOOM, ZOOM);
  karst_set_foreground (cr, widget, 0.45);
  cairo_fill (cr);
}

static void
draw_slot (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  KarstBrushesForm *self = KARST_BRUSHES_FORM (gtk_widget_get_root (GTK_WIDGET (area)));
  const int slot = GPOINTER_TO_INT (data);
  const KarstMosaic tile = get_tile (self, slot);
  const KarstDrawing drawing = karst_mosaic_show (&tile, karst_editor_get_project (self->editor), 0,
                                                  karst_editor_get_level (self->editor)->colour);
  g_autoptr (KarstPixels) pixels = karst_render_drawing (&drawing);

  if (slot < KARST_LADDER_SLOT)
    draw_rock_around (cr, GTK_WIDGET (area), slot);
  if (slot >= KARST_LADDER_SLOT || has_terrain (self))
    karst_draw_pixels (cr, pixels, RIM * ZOOM, RIM * ZOOM, ZOOM, ZOOM);
}

static void
show_terrains (KarstBrushesForm *self)
{
  const KarstTileSet *set = karst_editor_get_tile_set (self->editor);

  for (int i = 0; i < KARST_MAX_TERRAINS; i++)
    {
      gtk_widget_set_visible (GTK_WIDGET (self->tabs[i]), i < set->n_terrains);
      gtk_label_set_text (GTK_LABEL (gtk_button_get_child (self->tabs[i])),
                          i < set->n_terrains ? set->terrains[i].name : "");
    }
  karst_enable_action (self->actions, "remove", has_terrain (self));
  karst_enable_action (self->actions, "draw-terrain", has_terrain (self));
  karst_editable_update (self->name, get_name (self));
  gtk_widget_set_sensitive (GTK_WIDGET (self->name), has_terrain (self));
  gtk_widget_set_sensitive (GTK_WIDGET (self->terrain_slots), has_terrain (self));
}

static void
refresh (KarstBrushesForm *self)
{
  const KarstMosaic tile = get_tile (self, self->slot);

  show_terrains (self);
  for (int slot = 0; slot < KARST_N_SLOTS; slot++)
    gtk_widget_queue_draw (self->pictures[slot]);
  gtk_label_set_text (self->slot_title, _ (karst_slot_get (self->slot)->title));
  karst_bank_chooser_set_mosaic (self->bank, &tile);

  const bool has_slot = has_terrain (self) || self->slot >= KARST_LADDER_SLOT;

  gtk_widget_set_sensitive (GTK_WIDGET (self->bank), has_slot);
  gtk_label_set_text (self->hint,
                      has_slot ? _ ("Choose a place on the left, then its tile on the right.")
                               : _ ("Press Add Terrain to begin."));
}

/* Steps with the same @key join. */
static KarstProject *
begin (KarstBrushesForm *self, gconstpointer key)
{
  return karst_document_begin_joined (karst_editor_get_document (self->editor),
                                      _ ("Change Terrain or Ladder"), key);
}

static KarstTileSet *
begin_set (KarstBrushesForm *self, gconstpointer key)
{
  return &begin (self, key)->art.tile_sets[get_set_index (self)];
}

static void
finish (KarstBrushesForm *self, const GError *error)
{
  karst_editor_commit (self->editor);
  if (error != NULL)
    {
      g_autofree char *markup = g_markup_escape_text (error->message, -1);

      adw_toast_overlay_add_toast (self->toasts, adw_toast_new (markup));
    }
}

static void
on_tile_chosen (KarstBrushesForm *self)
{
  *karst_slot_tile (begin_set (self, self->pictures[self->slot]), get_terrain (self), self->slot) =
      karst_mosaic_first (karst_bank_chooser_get_mosaic (self->bank));
  finish (self, NULL);
}

static void
on_name_changed (KarstBrushesForm *self)
{
  const char *name = gtk_editable_get_text (self->name);

  if (g_str_equal (name, get_name (self)))
    return;

  begin_set (self, self->tabs[get_terrain (self)])->terrains[get_terrain (self)].name =
      g_intern_string (name);
  finish (self, NULL);
}

static void
on_slot_chosen (GSimpleAction *action, GVariant *slot, gpointer data)
{
  KarstBrushesForm *self = data;

  g_simple_action_set_state (action, slot);
  self->slot = g_variant_get_int32 (slot);
  refresh (self);
}

/* Without enough free tiles, it is made of the chosen one throughout. */
static void
on_add (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KarstBrushesForm *self = data;
  const int tile = MAX (karst_mosaic_first (karst_bank_chooser_get_mosaic (self->bank)), 1);
  KarstProject *project = begin (self, NULL);
  KarstTileSet *set = &project->art.tile_sets[get_set_index (self)];
  g_autoptr (GError) error = NULL;

  if (karst_bank_add_terrain (set, tile, &error))
    karst_terrain_take_free_tiles (project, get_set_index (self), set->n_terrains - 1, &error);
  finish (self, error);
  karst_brush_set_terrain (karst_editor_get_brush (self->editor), set->n_terrains - 1);
}

static void
on_remove (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  karst_bank_remove_terrain (begin_set (self, NULL), get_terrain (self));
  finish (self, NULL);
}

static void
open_in_art_view (KarstBrushesForm *self, int slot)
{
  GtkWidget *window = GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self)));

  gtk_widget_activate_action (window, "win.show-view", "s", "art");
  gtk_widget_activate_action (window, "art.draw-slot", "i", slot);
  gtk_window_close (GTK_WINDOW (self));
}

static void
on_draw_terrain (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  open_in_art_view (self, KARST_TERRAIN_INSIDE);
}

static void
on_draw_ladder (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  open_in_art_view (self, KARST_LADDER_SLOT);
}

static void
add_tab (KarstBrushesForm *self, int terrain)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", TAB_CHARACTERS, NULL);

  self->tabs[terrain] =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", label, "action-name", "form.terrain",
                    "action-target", g_variant_new_int32 (terrain), NULL);
  gtk_box_append (self->terrains, GTK_WIDGET (self->tabs[terrain]));
}

static void
add_slot (KarstBrushesForm *self, int index)
{
  const KarstSlot *slot = karst_slot_get (index);
  GtkDrawingArea *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SLOT_SIZE,
                                       "content-height", SLOT_SIZE, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", area, "tooltip-text", _ (slot->title),
                    "action-name", "form.slot", "action-target", g_variant_new_int32 (index), NULL);

  gtk_drawing_area_set_draw_func (area, draw_slot, GINT_TO_POINTER (index), NULL);
  gtk_widget_add_css_class (button, "flat");
  gtk_grid_attach (index < KARST_LADDER_SLOT ? self->terrain_slots : self->ladder_slots, button,
                   slot->column, slot->row, 1, 1);
  self->pictures[index] = GTK_WIDGET (area);
}

static void
karst_brushes_form_class_init (KarstBrushesFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (KARST_TYPE_BANK_CHOOSER);
  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("brushes-form"));
  gtk_widget_class_bind_template_child (widget_class, KarstBrushesForm, toasts);
  gtk_widget_class_bind_template_child (widget_class, KarstBrushesForm, terrains);
  gtk_widget_class_bind_template_child (widget_class, KarstBrushesForm, name);
  gtk_widget_class_bind_template_child (widget_class, KarstBrushesForm, terrain_slots);
  gtk_widget_class_bind_template_child (widget_class, KarstBrushesForm, ladder_slots);
  gtk_widget_class_bind_template_child (widget_class, KarstBrushesForm, slot_title);
  gtk_widget_class_bind_template_child (widget_class, KarstBrushesForm, hint);
  gtk_widget_class_bind_template_child (widget_class, KarstBrushesForm, bank);
  gtk_widget_class_bind_template_callback (widget_class, on_name_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_tile_chosen);
}

static void
karst_brushes_form_init (KarstBrushesForm *self)
{
  static const GActionEntry entries[] = {
    { .name = "slot", NULL, "i", "0", on_slot_chosen },
    { .name = "add", on_add },
    { .name = "remove", on_remove },
    { .name = "draw-terrain", on_draw_terrain },
    { .name = "draw-ladder", on_draw_ladder },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = karst_add_actions (self, "form", entries, G_N_ELEMENTS (entries), self);
  for (int terrain = 0; terrain < KARST_MAX_TERRAINS; terrain++)
    add_tab (self, terrain);
  for (int slot = 0; slot < KARST_N_SLOTS; slot++)
    add_slot (self, slot);
}

void
karst_brushes_form_show (GtkWindow *parent, KarstEditor *editor)
{
  KarstBrushesForm *self = g_object_new (KARST_TYPE_BRUSHES_FORM, NULL);
  KarstBrush *brush = karst_editor_get_brush (editor);
  g_autoptr (GPropertyAction) terrain = g_property_action_new ("terrain", brush, "terrain");

  self->editor = editor;
  g_object_set (self->bank, "editor", editor, NULL);
  g_action_map_add_action (self->actions, G_ACTION (terrain));
  g_action_group_change_action_state (G_ACTION_GROUP (self->actions), "slot",
                                      g_variant_new_int32 (KARST_TERRAIN_INSIDE));
  karst_follow (editor, "shown-changed", refresh, self);
  karst_follow (brush, "notify::terrain", refresh, self);
  karst_present_form (self, parent);
}
