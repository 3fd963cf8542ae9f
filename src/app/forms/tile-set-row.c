/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/forms/tile-set-row.h"

#include <glib/gi18n.h>

#include "app/art/fit.h"
#include "app/resources.h"
#include "app/widgets.h"
#include "model/bank.h"
#include "model/tile-sets.h"
#include "model/transfer.h"
#include "render/drawing.h"

struct _KarstTileSetRow
{
  GtkBox parent_instance;

  KarstEditor *editor;
  int index;
  GActionMap *actions;

  GtkDrawingArea *picture;
  GtkEditable *name;
  GtkLabel *uses;
  GtkWidget *current;
};

G_DEFINE_FINAL_TYPE (KarstTileSetRow, karst_tile_set_row, GTK_TYPE_BOX)

static guint refused_signal;

static const KarstTileSet *
get_set (KarstTileSetRow *self)
{
  return &karst_editor_get_art (self->editor)->tile_sets[self->index];
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  KarstTileSetRow *self = data;
  KarstMosaic bank = karst_mosaic_block (KARST_BANK_TILES, 0, KARST_TILES - 1);

  bank.tile_set = self->index;

  const KarstDrawing drawing = karst_mosaic_show (&bank, karst_editor_get_project (self->editor), 0,
                                                  karst_editor_get_level (self->editor)->colour);
  g_autoptr (KarstPixels) pixels = karst_render_drawing (&drawing);

  karst_draw_fitted (cr, GTK_WIDGET (area), pixels);
}

static int
count_free_tiles (const KarstProject *project, int tile_set)
{
  bool is_free[KARST_TILES];
  int count = 0;

  karst_bank_find_free (project, KARST_BANK_TILES, tile_set, is_free);
  for (int tile = 0; tile < KARST_TILES; tile++)
    count += is_free[tile];
  return count;
}

static char *
describe_uses (const KarstProject *project, int tile_set)
{
  const int n_levels = karst_tile_sets_count_levels (project, tile_set),
            n_free = count_free_tiles (project, tile_set);
  g_autoptr (GString) levels = g_string_new (NULL);
  GString *text = g_string_new (NULL);

  for (int i = 0; i < project->n_levels; i++)
    if (project->levels[i].tile_set == tile_set)
      g_string_append_printf (levels, "%s%d", levels->len > 0 ? ", " : "", i + 1);
  if (n_levels == 0)
    g_string_assign (text, _ ("No level uses it."));
  else
    g_string_printf (text, ngettext ("Level %s uses it.", "Levels %s use it.", n_levels),
                     levels->str);
  g_string_append_c (text, ' ');
  g_string_append_printf (text, ngettext ("%d tile is free.", "%d tiles are free.", n_free),
                          n_free);
  return g_string_free (text, FALSE);
}

static void
refresh (KarstTileSetRow *self)
{
  const KarstProject *project = karst_editor_get_project (self->editor);

  gtk_widget_set_visible (GTK_WIDGET (self), self->index < project->art.n_tile_sets);
  if (self->index >= project->art.n_tile_sets)
    return;

  g_autofree char *uses = describe_uses (project, self->index);

  karst_editable_update (self->name, get_set (self)->name);
  gtk_label_set_text (self->uses, uses);
  gtk_widget_set_visible (self->current,
                          karst_editor_get_level (self->editor)->tile_set == self->index);
  karst_enable_action (self->actions, "remove", project->art.n_tile_sets > 1);
  karst_enable_action (
      self->actions, "duplicate",
      karst_engine_why_missing (karst_editor_get_engine (self->editor), KARST_FEATURE_TILE_SETS)
          == NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self->picture));
}

static void
finish (KarstTileSetRow *self, const GError *error)
{
  karst_editor_commit (self->editor);
  if (error != NULL)
    g_signal_emit (self, refused_signal, 0, error->message);
}

static void
on_name_changed (KarstTileSetRow *self)
{
  const char *name = gtk_editable_get_text (self->name);

  if (g_str_equal (name, get_set (self)->name))
    return;

  karst_document_begin_joined (karst_editor_get_document (self->editor), _ ("Rename Tile Set"),
                               self)
      ->art.tile_sets[self->index]
      .name = g_intern_string (name);
  finish (self, NULL);
}

static void
on_duplicate (GSimpleAction *action, GVariant *parameter, gpointer row)
{
  KarstTileSetRow *self = row;
  g_autoptr (GError) error = NULL;

  karst_tile_sets_add (karst_editor_begin_project (self->editor, _ ("Duplicate Tile Set")),
                       get_set (self), get_set (self)->name, &error);
  finish (self, error);
}

static void
on_remove (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KarstTileSetRow *self = data;
  g_autoptr (GError) error = NULL;

  karst_tile_sets_remove (karst_editor_begin_project (self->editor, _ ("Remove Tile Set")),
                          self->index, &error);
  finish (self, error);
}

static void
on_move (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KarstTileSetRow *self = data;
  g_autoptr (GError) error = NULL;

  karst_transfer_level (karst_editor_begin_project (self->editor, _ ("Change Tile Set")),
                        karst_editor_get_level_index (self->editor), self->index, &error);
  finish (self, error);
}

static void
on_choose (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KarstTileSetRow *self = data;

  karst_editor_begin (self->editor, _ ("Change Tile Set"))->tile_set = (uint8_t) self->index;
  finish (self, NULL);
}

static void
karst_tile_set_row_class_init (KarstTileSetRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  refused_signal = g_signal_new ("refused", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("tile-set-row"));
  gtk_widget_class_bind_template_child (widget_class, KarstTileSetRow, picture);
  gtk_widget_class_bind_template_child (widget_class, KarstTileSetRow, name);
  gtk_widget_class_bind_template_child (widget_class, KarstTileSetRow, uses);
  gtk_widget_class_bind_template_child (widget_class, KarstTileSetRow, current);
  gtk_widget_class_bind_template_callback (widget_class, on_name_changed);
}

static void
karst_tile_set_row_init (KarstTileSetRow *self)
{
  static const GActionEntry entries[] = {
    { .name = "duplicate", on_duplicate },
    { .name = "remove", on_remove },
    { .name = "move", on_move },
    { .name = "choose", on_choose },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = karst_add_actions (self, "set", entries, G_N_ELEMENTS (entries), self);
  gtk_drawing_area_set_draw_func (self->picture, draw, self, NULL);
}

GtkWidget *
karst_tile_set_row_new (KarstEditor *editor, int index)
{
  KarstTileSetRow *self = g_object_new (KARST_TYPE_TILE_SET_ROW, NULL);

  self->editor = editor;
  self->index = index;
  karst_follow (editor, "changed", refresh, self);
  karst_follow (editor, "notify::level", refresh, self);
  refresh (self);
  return GTK_WIDGET (self);
}
