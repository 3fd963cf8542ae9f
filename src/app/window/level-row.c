/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/window/level-row.h"

#include <glib/gi18n.h>

#include "app/budget/words.h"
#include "app/resources.h"
#include "app/widgets.h"
#include "app/window/level-picture.h"

struct _KarstLevelRow
{
  GtkListBoxRow parent_instance;
  KarstEditor *editor;
  KarstVerdicts *verdicts;
  KarstSimulator *simulator;
  int index;

  GtkLabel *title, *difficulty, *summary, *size;
  GtkInscription *verdict;
  KarstLevelPicture *picture;
};

G_DEFINE_FINAL_TYPE (KarstLevelRow, karst_level_row, GTK_TYPE_LIST_BOX_ROW)

static void
update_summary (KarstLevelRow *self)
{
  const KarstLevel *level = &karst_editor_get_project (self->editor)->levels[self->index];

  karst_label_printf (self->summary, ngettext ("%d worker", "%d workers", level->n_workers),
                      level->n_workers);
}

/* It is not worth comparing each level with its proof at each stroke in another view. */
static void
update_verdict (KarstLevelRow *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    karst_verdicts_show (self->verdicts, self->index, self->verdict);
}

static void
update_difficulty (KarstLevelRow *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  const double difficulty = karst_simulator_get_difficulty (self->simulator, self->index);
  const bool is_spike = karst_simulator_is_spike (self->simulator, self->index);

  gtk_widget_set_visible (GTK_WIDGET (self->difficulty), difficulty >= 0);
  karst_set_css_class (self->difficulty, "error", is_spike);
  karst_label_printf (self->difficulty,
                      is_spike ? _ ("Difficulty %.0f: a spike") : _ ("Difficulty %.0f"),
                      difficulty);
}

static void
update_size (KarstLevelRow *self, KarstChecker *checker)
{
  const KarstBudget *budget = karst_checker_get_budget (checker);
  g_autofree char *size = budget != NULL ? karst_size_print (budget->levels[self->index]) : NULL;

  gtk_label_set_text (self->size, size != NULL ? size : "");
}

static GdkContentProvider *
on_drag_prepared (KarstLevelRow *self)
{
  return gdk_content_provider_new_typed (KARST_TYPE_LEVEL_ROW, self);
}

static void
on_drag_begun (KarstLevelRow *self, GdkDrag *drag)
{
  GtkWidget *label = gtk_label_new (gtk_label_get_text (self->title));

  gtk_widget_add_css_class (label, "dragged");
  gtk_drag_icon_set_child (GTK_DRAG_ICON (gtk_drag_icon_get_for_drag (drag)), label);
}

static gboolean
on_dropped (KarstLevelRow *self, const GValue *value)
{
  const KarstLevelRow *dragged = g_value_get_object (value);

  if (dragged->editor != self->editor)
    {
      karst_editor_toast (self->editor,
                          _ ("To bring a level from another project, export it and import it."));
      return FALSE;
    }
  karst_editor_set_level_index (self->editor, dragged->index);
  return gtk_widget_activate_action (GTK_WIDGET (self), "level.move-to", "i", self->index);
}

static void
karst_level_row_class_init (KarstLevelRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (KARST_TYPE_LEVEL_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("level-row"));
  gtk_widget_class_bind_template_child (widget_class, KarstLevelRow, title);
  gtk_widget_class_bind_template_child (widget_class, KarstLevelRow, verdict);
  gtk_widget_class_bind_template_child (widget_class, KarstLevelRow, difficulty);
  gtk_widget_class_bind_template_child (widget_class, KarstLevelRow, summary);
  gtk_widget_class_bind_template_child (widget_class, KarstLevelRow, size);
  gtk_widget_class_bind_template_child (widget_class, KarstLevelRow, picture);
  gtk_widget_class_bind_template_callback (widget_class, update_verdict);
  gtk_widget_class_bind_template_callback (widget_class, update_difficulty);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_prepared);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_begun);
  gtk_widget_class_bind_template_callback (widget_class, on_dropped);
}

static void
karst_level_row_init (KarstLevelRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
karst_level_row_new (KarstLevelItem *item, const KarstParts *parts)
{
  KarstEditor *editor = parts->editor;
  KarstChecker *checker = parts->checker;
  KarstLevelRow *self = g_object_new (KARST_TYPE_LEVEL_ROW, NULL);

  self->editor = editor;
  self->verdicts = karst_checker_get_verdicts (checker);
  self->simulator = parts->simulator;
  self->index = karst_level_item_get_index (item);
  g_object_bind_property (item, "title", self->title, "label", G_BINDING_SYNC_CREATE);
  g_object_set (self->picture, "level", self->index, NULL);
  karst_level_picture_set_editor (self->picture, editor);
  karst_follow (editor, "changed", update_summary, self);
  karst_follow (checker, "changed", update_size, self);
  karst_follow (self->verdicts, "changed", update_verdict, self);
  karst_follow (self->simulator, "changed", update_difficulty, self);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->difficulty), karst_findings_caveat ());
  update_summary (self);
  update_size (self, checker);
  return GTK_WIDGET (self);
}
