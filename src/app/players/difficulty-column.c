/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/players/difficulty-column.h"

#include <glib/gi18n.h>

#include "app/resources.h"
#include "app/widgets.h"

struct _KarstDifficultyColumn
{
  GtkButton parent_instance;
  KarstSimulator *simulator;
  int level;

  GtkLabel *spike, *difficulty, *title, *share;
  GtkLevelBar *bar;
};

G_DEFINE_FINAL_TYPE (KarstDifficultyColumn, karst_difficulty_column, GTK_TYPE_BUTTON)

static void
update (KarstDifficultyColumn *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  const KarstProject *project =
      karst_editor_get_project (karst_simulator_get_editor (self->simulator));
  const KarstRating rating = karst_simulator_get_rating (self->simulator, self->level);
  const double difficulty = karst_simulator_get_difficulty (self->simulator, self->level);
  const bool is_spike = karst_simulator_is_spike (self->simulator, self->level);

  if (self->level < project->n_levels)
    karst_label_printf (self->title, "%d. %s", self->level + 1, project->levels[self->level].name);
  karst_label_printf (self->spike, "%s", is_spike ? _ ("Spike") : "");
  karst_set_css_class (self->bar, "error", is_spike);
  gtk_level_bar_set_value (self->bar, MAX (difficulty, 0));
  if (difficulty >= 0)
    {
      karst_label_printf (self->difficulty, "%.0f", difficulty);
      karst_label_printf (self->share, _ ("%.0f%% finish"),
                          100 * karst_findings_get_share (rating.now));
    }
  else
    {
      karst_label_printf (self->difficulty, "%s", "–");
      karst_label_printf (self->share, "%s", rating.is_whole ? _ ("Not steered") : "");
    }
}

static void
on_clicked (KarstDifficultyColumn *self)
{
  karst_editor_set_level_index (karst_simulator_get_editor (self->simulator), self->level);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.players", NULL);
}

static void
karst_difficulty_column_class_init (KarstDifficultyColumnClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("difficulty-column"));
  gtk_widget_class_bind_template_child (widget_class, KarstDifficultyColumn, spike);
  gtk_widget_class_bind_template_child (widget_class, KarstDifficultyColumn, difficulty);
  gtk_widget_class_bind_template_child (widget_class, KarstDifficultyColumn, bar);
  gtk_widget_class_bind_template_child (widget_class, KarstDifficultyColumn, title);
  gtk_widget_class_bind_template_child (widget_class, KarstDifficultyColumn, share);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
karst_difficulty_column_init (KarstDifficultyColumn *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
karst_difficulty_column_new (KarstSimulator *simulator, int level)
{
  KarstDifficultyColumn *self = g_object_new (KARST_TYPE_DIFFICULTY_COLUMN, NULL);

  self->simulator = simulator;
  self->level = level;
  karst_follow (simulator, "changed", update, self);
  return GTK_WIDGET (self);
}
