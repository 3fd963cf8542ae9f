/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/players/difficulty-page.h"

#include <glib/gi18n.h>

#include "app/players/difficulty-column.h"
#include "app/players/run-bar.h"
#include "app/resources.h"
#include "app/widgets.h"

struct _KarstDifficultyPage
{
  GtkBox parent_instance;
  KarstSimulator *simulator;
  int n_columns;

  KarstRunBar *bar;
  GtkBox *plot;
  GtkLabel *caveat;
};

G_DEFINE_FINAL_TYPE (KarstDifficultyPage, karst_difficulty_page, GTK_TYPE_BOX)

static void
fit_columns (KarstDifficultyPage *self, int n_levels)
{
  for (; self->n_columns < n_levels; self->n_columns++)
    {
      GtkWidget *column = karst_difficulty_column_new (self->simulator, self->n_columns);

      karst_name_controls (column);
      gtk_box_append (self->plot, column);
    }
  for (; self->n_columns > n_levels; self->n_columns--)
    gtk_box_remove (self->plot, gtk_widget_get_last_child (GTK_WIDGET (self->plot)));
}

static char *
describe (KarstDifficultyPage *self)
{
  int n_unplayed = 0;

  if (karst_simulator_why_missing (self->simulator) != NULL)
    return g_strdup (karst_simulator_why_missing (self->simulator));
  for (int level = 0; level < self->n_columns; level++)
    n_unplayed += !karst_simulator_get_rating (self->simulator, level).is_whole;
  if (n_unplayed == 0)
    return g_strdup (_ ("A spike is a level that is far harder than any before it"));
  return g_strdup_printf (ngettext ("%d level has not been played as it is now",
                                    "%d levels have not been played as they are now", n_unplayed),
                          n_unplayed);
}

static void
update (KarstDifficultyPage *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  fit_columns (self,
               karst_editor_get_project (karst_simulator_get_editor (self->simulator))->n_levels);

  g_autofree char *status = describe (self);

  karst_run_bar_set_status (self->bar, status);
}

static gboolean
karst_difficulty_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);
}

static void
karst_difficulty_page_class_init (KarstDifficultyPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = karst_difficulty_page_grab_focus;
  g_type_ensure (KARST_TYPE_RUN_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("difficulty-page"));
  gtk_widget_class_bind_template_child (widget_class, KarstDifficultyPage, bar);
  gtk_widget_class_bind_template_child (widget_class, KarstDifficultyPage, plot);
  gtk_widget_class_bind_template_child (widget_class, KarstDifficultyPage, caveat);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
karst_difficulty_page_init (KarstDifficultyPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
karst_difficulty_page_new (KarstSimulator *simulator)
{
  KarstDifficultyPage *self = g_object_new (KARST_TYPE_DIFFICULTY_PAGE, NULL);

  self->simulator = simulator;
  gtk_label_set_text (self->caveat, karst_findings_caveat ());
  karst_run_bar_attach (self->bar, simulator, "players.run-all");
  karst_follow (simulator, "changed", update, self);
  return GTK_WIDGET (self);
}
