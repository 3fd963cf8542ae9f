/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/forms/brushes-form.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/panels/bank-grid.h"
#include "app/resources.h"
#include "app/widgets.h"
#include "model/bank.h"

#define TILE_ZOOM 3
#define N_PLACES  (KARST_TERRAIN_TILES + 4)

enum
{
  N = KARST_TERRAIN_NORTH,
  E = KARST_TERRAIN_EAST,
  S = KARST_TERRAIN_SOUTH,
  W = KARST_TERRAIN_WEST,
  LADDER = KARST_TERRAIN_TILES,
};

/* Laid out so that the tiles make the shapes that they are for: a block, a pillar, a beam and a
 * lone rock; the four cells round a hole; and a ladder. */
static const struct
{
  int place, column, row;
  const char *title;
} layout[N_PLACES] = {
  { E | S, 0, 0, N_ ("Top left slope") },
  { E | S | W, 1, 0, N_ ("Floor") },
  { S | W, 2, 0, N_ ("Top right slope") },
  { N | E | S, 0, 1, N_ ("Left face") },
  { N | E | S | W, 1, 1, N_ ("Inside") },
  { N | S | W, 2, 1, N_ ("Right face") },
  { N | E, 0, 2, N_ ("Bottom left slope") },
  { N | E | W, 1, 2, N_ ("Ceiling") },
  { N | W, 2, 2, N_ ("Bottom right slope") },
  { S, 3, 0, N_ ("Pillar’s top") },
  { N | S, 3, 1, N_ ("Pillar") },
  { N, 3, 2, N_ ("Pillar’s foot") },
  { E, 0, 3, N_ ("Beam’s left end") },
  { E | W, 1, 3, N_ ("Beam") },
  { W, 2, 3, N_ ("Beam’s right end") },
  { 0, 3, 3, N_ ("Lone rock") },
  { KARST_TERRAIN_NOTCH_SE, 5, 0, N_ ("Air at the bottom right") },
  { KARST_TERRAIN_NOTCH_SW, 6, 0, N_ ("Air at the bottom left") },
  { KARST_TERRAIN_NOTCH_NE, 5, 1, N_ ("Air at the top right") },
  { KARST_TERRAIN_NOTCH_NW, 6, 1, N_ ("Air at the top left") },
  { LADDER, 0, 5, N_ ("Ladder’s head, left") },
  { LADDER + 1, 1, 5, N_ ("Ladder’s head, right") },
  { LADDER + 2, 0, 6, N_ ("Rung, left") },
  { LADDER + 3, 1, 6, N_ ("Rung, right") },
};

struct _KarstBrushesForm
{
  AdwWindow parent_instance;
  KarstEditor *editor;
  bool updating;
  GtkToggleButton *buttons[N_PLACES];

  GtkDropDown *terrain;
  GtkEditable *name;
  GtkWidget *add, *remove;
  GtkGrid *places;
  KarstBankGrid *bank;
};

G_DEFINE_FINAL_TYPE (KarstBrushesForm, karst_brushes_form, ADW_TYPE_WINDOW)

static int
get_terrain (const KarstBrushesForm *self)
{
  return karst_brush_get_terrain (karst_editor_get_brush (self->editor));
}

static KarstTileSet *
begin (const KarstBrushesForm *self)
{
  return &karst_document_begin (karst_editor_get_document (self->editor), _ ("Change Brushes"))
              ->art.tile_sets[karst_editor_get_level (self->editor)->tile_set];
}

/* Where the button at @index keeps its tile, as an offset into the tile set. */
static size_t
offset_of (const KarstBrushesForm *self, int index)
{
  const int place = layout[index].place;

  return place >= LADDER
             ? offsetof (KarstTileSet, ladder) + place - LADDER
             : offsetof (KarstTileSet, terrains) + get_terrain (self) * sizeof (KarstTerrain)
                   + offsetof (KarstTerrain, tiles) + place;
}

static uint8_t
tile_at (const KarstBrushesForm *self, int index)
{
  return G_STRUCT_MEMBER (uint8_t, karst_editor_get_tile_set (self->editor),
                          offset_of (self, index));
}

static int
get_active (const KarstBrushesForm *self)
{
  int index = N_PLACES - 1;

  while (index > 0 && !gtk_toggle_button_get_active (self->buttons[index]))
    index--;
  return index;
}

static void
draw_place (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer index)
{
  const KarstBrushesForm *self = KARST_BRUSHES_FORM (gtk_widget_get_root (GTK_WIDGET (area)));
  g_autoptr (KarstPixels) pixels = karst_picture_render (
      self->editor,
      (KarstPictureRef){ KARST_BANK_TILES, tile_at (self, GPOINTER_TO_INT (index)), 0,
                         karst_editor_get_level (self->editor)->tile_set },
      1);

  karst_draw_pixels (cr, pixels, 0, 0, TILE_ZOOM, TILE_ZOOM);
}

static void
update (KarstBrushesForm *self)
{
  const KarstTileSet *set = karst_editor_get_tile_set (self->editor);
  const char *names[KARST_MAX_TERRAINS + 1] = { NULL };

  for (int i = 0; i < set->n_terrains; i++)
    names[i] = set->terrains[i].name;
  self->updating = true;
  karst_drop_down_update (self->terrain, names, get_terrain (self));
  karst_editable_update (self->name, set->n_terrains > 0 ? names[get_terrain (self)] : "");
  self->updating = false;
  gtk_widget_set_sensitive (GTK_WIDGET (self->name), set->n_terrains > 0);
  gtk_widget_set_sensitive (self->remove, set->n_terrains > 0);
  gtk_widget_set_sensitive (self->add, set->n_terrains < KARST_MAX_TERRAINS);
  for (int i = 0; i < N_PLACES; i++)
    {
      gtk_widget_set_sensitive (GTK_WIDGET (self->buttons[i]),
                                set->n_terrains > 0 || layout[i].place >= LADDER);
      gtk_widget_queue_draw (gtk_button_get_child (GTK_BUTTON (self->buttons[i])));
    }
  karst_bank_grid_show (self->bank, KARST_BANK_TILES, tile_at (self, get_active (self)), false);
}

static void
on_tile_chosen (KarstBrushesForm *self)
{
  if (!gtk_widget_get_sensitive (GTK_WIDGET (self->buttons[get_active (self)])))
    return;
  G_STRUCT_MEMBER (uint8_t, begin (self), offset_of (self, get_active (self))) =
      karst_bank_grid_get_index (self->bank);
  karst_editor_commit (self->editor);
}

static void
on_terrain_chosen (KarstBrushesForm *self)
{
  if (!self->updating)
    g_object_set (karst_editor_get_brush (self->editor), "terrain",
                  gtk_drop_down_get_selected (self->terrain), NULL);
}

static void
on_name_changed (KarstBrushesForm *self)
{
  if (self->updating)
    return;
  karst_document_begin_joined (karst_editor_get_document (self->editor), _ ("Change Brushes"),
                               self->name)
      ->art.tile_sets[karst_editor_get_level (self->editor)->tile_set]
      .terrains[get_terrain (self)]
      .name = g_intern_string (gtk_editable_get_text (self->name));
  karst_editor_commit (self->editor);
}

static void
on_add (KarstBrushesForm *self)
{
  karst_bank_add_terrain (begin (self), MAX (karst_bank_grid_get_index (self->bank), 1), NULL);
  karst_editor_commit (self->editor);
  g_object_set (karst_editor_get_brush (self->editor), "terrain",
                karst_editor_get_tile_set (self->editor)->n_terrains - 1, NULL);
}

static void
on_remove (KarstBrushesForm *self)
{
  karst_bank_remove_terrain (begin (self), get_terrain (self));
  karst_editor_commit (self->editor);
}

static void
karst_brushes_form_class_init (KarstBrushesFormClass *klass)
{
  g_type_ensure (KARST_TYPE_BANK_GRID);
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass), KARST_UI ("brushes-form"));
  karst_bind_children (klass, KarstBrushesForm, terrain, name, add, remove, places, bank);
}

static void
karst_brushes_form_init (KarstBrushesForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < N_PLACES; i++)
    {
      GtkDrawingArea *area =
          g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", TILE_ZOOM * KARST_TILE_SIZE,
                        "content-height", TILE_ZOOM * KARST_TILE_SIZE, NULL);

      gtk_drawing_area_set_draw_func (area, draw_place, GINT_TO_POINTER (i), NULL);
      self->buttons[i] =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", area, "tooltip-text", _ (layout[i].title),
                        "group", self->buttons[0], "active", i == 0, NULL);
      gtk_grid_attach (self->places, GTK_WIDGET (self->buttons[i]), layout[i].column, layout[i].row,
                       1, 1);
      karst_follow (self->buttons[i], "toggled", update, self);
    }
  karst_follow (self->terrain, "notify::selected", on_terrain_chosen, self);
  karst_follow (self->name, "changed", on_name_changed, self);
  karst_follow (self->add, "clicked", on_add, self);
  karst_follow (self->remove, "clicked", on_remove, self);
  karst_follow (self->bank, "chosen", on_tile_chosen, self);
}

void
karst_brushes_form_show (GtkWindow *parent, KarstEditor *editor)
{
  KarstBrushesForm *self = g_object_new (KARST_TYPE_BRUSHES_FORM, NULL);

  self->editor = editor;
  karst_bank_grid_set_editor (self->bank, editor);
  karst_follow (editor, "changed", update, self);
  karst_follow (karst_editor_get_brush (editor), "notify::terrain", update, self);
  update (self);
  karst_present_form (self, parent);
}
