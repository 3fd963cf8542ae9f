/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/enemies/enemies-page.h"

#include <glib/gi18n.h>

#include "app/enemies/enemy-preview.h"
#include "app/enemies/routine-editor.h"
#include "app/palette/gallery.h"
#include "app/properties/field-control.h"
#include "app/resources.h"
#include "app/scenes/draw.h"
#include "app/widgets.h"
#include "base/text.h"
#include "model/bank.h"
#include "model/stock-enemies.h"

#define ROW_SPACING    4
#define COLUMN_SPACING 12
#define NO_TYPE        (-1)

struct _KarstEnemiesPage
{
  AdwBin parent_instance;
  KarstEditor *editor;
  int type;
  int traits_type; /* that the controls in .traits edit */

  GtkStack *states;
  AdwStatusPage *missing;
  GtkListBox *types;
  GtkMenuButton *add;
  GtkEditable *type_name;
  AdwBin *traits;
  KarstEnemyPreview *preview;
  KarstRoutineEditor *routine;
};

G_DEFINE_FINAL_TYPE (KarstEnemiesPage, karst_enemies_page, ADW_TYPE_BIN)

static const KarstEnemyType *
get_type (KarstEnemiesPage *self)
{
  return &karst_editor_get_art (self->editor)->enemy_types[self->type];
}

static GtkWidget *
make_traits (KarstEnemiesPage *self)
{
  const KarstRecord record = { KARST_RECORD_ENEMY_TYPE, .enemy_type = self->type };
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", ROW_SPACING, "column-spacing",
                                COLUMN_SPACING, NULL);

  for (int row = 0; karst_enemy_type_fields[row].id != NULL; row++)
    {
      const KarstField *field = &karst_enemy_type_fields[row];
      const bool has_label = !karst_field_is_switch (field);

      if (has_label)
        gtk_grid_attach (grid,
                         g_object_new (GTK_TYPE_LABEL, "label", _ (field->title), "xalign", 0.0,
                                       "hexpand", TRUE, NULL),
                         0, row, 1, 1);
      gtk_grid_attach (grid, karst_field_control_new (self->editor, &record, field), has_label, row,
                       has_label ? 1 : 2, 1);
    }
  return GTK_WIDGET (grid);
}

static void
show_type (KarstEnemiesPage *self)
{
  karst_editable_update (self->type_name, get_type (self)->name);
  if (self->traits_type != self->type)
    {
      self->traits_type = self->type;
      adw_bin_set_child (self->traits, make_traits (self));
    }
  karst_routine_editor_show (self->routine, self->editor, self->type);
  karst_enemy_preview_show (self->preview, self->editor, self->type);
}

static GtkWidget *
make_label (const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (label, style);
  return label;
}

static GtkWidget *
make_row (KarstEnemiesPage *self, int type, guint uses)
{
  const char *name = karst_editor_get_art (self->editor)->enemy_types[type].name;
  g_autofree char *placed = g_strdup_printf (ngettext ("%u placed", "%u placed", uses), uses);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", COLUMN_SPACING, NULL);

  gtk_grid_attach (grid, karst_object_picture_new (self->editor, KARST_OBJECT_ENEMY, type), 0, 0, 1,
                   2);
  gtk_grid_attach (grid, make_label (name, "body"), 1, 0, 1, 1);
  gtk_grid_attach (grid, make_label (placed, "caption"), 1, 1, 1, 1);
  return GTK_WIDGET (grid);
}

/* Only a page that is on show is worth building. */
static void
refresh (KarstEnemiesPage *self)
{
  const KarstProject *project = karst_editor_get_project (self->editor);
  const int type = MIN (self->type, project->art.n_enemy_types - 1);
  guint uses[KARST_MAX_ENEMY_TYPES];

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  karst_bank_count_enemies (project, uses);
  gtk_list_box_unselect_all (self->types);
  karst_list_box_clear (self->types);
  for (int i = 0; i < project->art.n_enemy_types; i++)
    gtk_list_box_append (self->types, make_row (self, i, uses[i]));
  gtk_list_box_select_row (self->types, gtk_list_box_get_row_at_index (self->types, type));
}

static void
on_row_selected (KarstEnemiesPage *self, GtkListBoxRow *row)
{
  if (row == NULL)
    return;
  self->type = gtk_list_box_row_get_index (row);
  show_type (self);
}

static void
on_step_changed (KarstEnemiesPage *self)
{
  int step;

  g_object_get (self->preview, "step", &step, NULL);
  karst_routine_editor_mark (self->routine, step);
}

static void
follow_selection (KarstEnemiesPage *self)
{
  const KarstObject object = karst_selection_get_object (karst_editor_get_selection (self->editor));

  if (object.kind == KARST_OBJECT_ENEMY && !gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->type = karst_object_get_type (karst_editor_get_level (self->editor), object);
}

static void
on_target_changed (KarstEnemiesPage *self)
{
  const char *reason =
      karst_engine_why_missing (karst_editor_get_engine (self->editor), KARST_FEATURE_ENEMY_TYPES);

  adw_status_page_set_description (self->missing, reason);
  gtk_stack_set_visible_child_name (self->states, reason != NULL ? "missing" : "types");
}

static void
on_name_typed (KarstEnemiesPage *self)
{
  const char *name = g_intern_string (gtk_editable_get_text (self->type_name));

  if (name == get_type (self)->name)
    return;
  karst_document_begin_joined (karst_editor_get_document (self->editor), _ ("Rename Enemy Type"),
                               get_type (self))
      ->art.enemy_types[self->type]
      .name = name;
  karst_editor_commit (self->editor);
}

static void
commit (KarstEnemiesPage *self, const GError *error)
{
  g_autofree char *refusal = error != NULL ? karst_text_capitalise (error->message) : NULL;

  karst_editor_commit (self->editor);
  if (refusal != NULL)
    karst_editor_toast (self->editor, "%s", refusal);
}

static bool
is_taken (const KarstArt *art, const char *name)
{
  for (int i = 0; i < art->n_enemy_types; i++)
    if (art->enemy_types[i].name == name)
      return true;
  return false;
}

static void
add_copy (KarstEnemiesPage *self, const KarstEnemyType *model, const char *label)
{
  KarstProject *project = karst_editor_begin_project (self->editor, label);
  g_autoptr (GError) error = NULL;
  const char *name = model->name;

  for (int number = 2; is_taken (&project->art, name); number++)
    {
      g_autofree char *numbered = g_strdup_printf ("%s %d", model->name, number);

      name = g_intern_string (numbered);
    }
  if (karst_bank_add_enemy_type (project, model, &error))
    {
      self->type = project->art.n_enemy_types - 1;
      project->art.enemy_types[self->type].name = name;
    }
  commit (self, error);
}

static void
add_type (GtkWidget *widget, const char *name, GVariant *which)
{
  KarstEnemyType stock;

  karst_enemy_type_init_stock (&stock, g_variant_get_int32 (which));
  add_copy (KARST_ENEMIES_PAGE (widget), &stock, _ ("Add Enemy Type"));
}

static void
duplicate_type (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KarstEnemiesPage *self = KARST_ENEMIES_PAGE (widget);

  add_copy (self, get_type (self), _ ("Duplicate Enemy Type"));
}

static void
remove_type (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KarstEnemiesPage *self = KARST_ENEMIES_PAGE (widget);
  g_autoptr (GError) error = NULL;

  karst_bank_remove_enemy_type (karst_editor_begin_project (self->editor, _ ("Remove Enemy Type")),
                                self->type, &error);
  commit (self, error);
}

static void
draw_type (GtkWidget *widget, const char *name, GVariant *parameter)
{
  karst_draw_enemy (widget, KARST_ENEMIES_PAGE (widget)->type);
}

static gboolean
karst_enemies_page_grab_focus (GtkWidget *widget)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (KARST_ENEMIES_PAGE (widget)->types);

  return row != NULL && gtk_widget_grab_focus (GTK_WIDGET (row));
}

static void
karst_enemies_page_class_init (KarstEnemiesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = karst_enemies_page_grab_focus;
  gtk_widget_class_install_action (widget_class, "enemies.add", "i", add_type);
  gtk_widget_class_install_action (widget_class, "enemies.duplicate", NULL, duplicate_type);
  gtk_widget_class_install_action (widget_class, "enemies.remove", NULL, remove_type);
  gtk_widget_class_install_action (widget_class, "enemies.draw", NULL, draw_type);

  g_type_ensure (KARST_TYPE_ENEMY_PREVIEW);
  g_type_ensure (KARST_TYPE_ROUTINE_EDITOR);
  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("enemies-page"));
  gtk_widget_class_bind_template_child (widget_class, KarstEnemiesPage, states);
  gtk_widget_class_bind_template_child (widget_class, KarstEnemiesPage, missing);
  gtk_widget_class_bind_template_child (widget_class, KarstEnemiesPage, types);
  gtk_widget_class_bind_template_child (widget_class, KarstEnemiesPage, add);
  gtk_widget_class_bind_template_child (widget_class, KarstEnemiesPage, type_name);
  gtk_widget_class_bind_template_child (widget_class, KarstEnemiesPage, traits);
  gtk_widget_class_bind_template_child (widget_class, KarstEnemiesPage, preview);
  gtk_widget_class_bind_template_child (widget_class, KarstEnemiesPage, routine);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_step_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_name_typed);
}

static void
karst_enemies_page_init (KarstEnemiesPage *self)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  self->traits_type = NO_TYPE;
  gtk_widget_init_template (GTK_WIDGET (self));
  karst_name_controls (self);
  karst_leave_undo_to_window (gtk_editable_get_delegate (self->type_name));
  for (KarstStockEnemy which = 0; which < KARST_N_STOCK_ENEMIES; which++)
    {
      KarstEnemyType stock;

      karst_enemy_type_init_stock (&stock, which);
      karst_menu_append_number (menu, stock.name, "enemies.add", (int) which);
    }
  gtk_menu_button_set_menu_model (self->add, G_MENU_MODEL (menu));
}

GtkWidget *
karst_enemies_page_new (KarstEditor *editor)
{
  KarstEnemiesPage *self = g_object_new (KARST_TYPE_ENEMIES_PAGE, NULL);

  self->editor = editor;
  karst_follow (editor, "shown-changed", refresh, self);
  karst_follow (karst_editor_get_selection (editor), "notify::object", follow_selection, self);
  karst_follow (karst_editor_get_engine (editor), "notify::target", on_target_changed, self);
  follow_selection (self);
  on_target_changed (self);
  return GTK_WIDGET (self);
}
