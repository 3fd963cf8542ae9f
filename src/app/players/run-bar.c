/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/players/run-bar.h"

#include "app/resources.h"
#include "app/widgets.h"

struct _KarstRunBar
{
  GtkBox parent_instance;

  GtkDropDown *skill;
  GtkStringList *skills;
  GtkActionable *run;
  GtkProgressBar *progress;
  GtkLabel *status;
};

G_DEFINE_FINAL_TYPE (KarstRunBar, karst_run_bar, GTK_TYPE_BOX)

void
karst_run_bar_attach (KarstRunBar *self, KarstSimulator *simulator, const char *action)
{
  for (KarstSkill skill = 0; skill < KARST_N_SKILLS; skill++)
    gtk_string_list_append (self->skills, karst_skill_title (skill));
  gtk_actionable_set_action_name (self->run, action);
  g_object_bind_property (simulator, "skill", self->skill, "selected",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  g_object_bind_property (simulator, "running", self->progress, "visible", G_BINDING_SYNC_CREATE);
  g_object_bind_property (simulator, "progress", self->progress, "fraction", G_BINDING_SYNC_CREATE);
}

void
karst_run_bar_set_status (KarstRunBar *self, const char *status)
{
  karst_label_printf (self->status, "%s", status);
}

static void
karst_run_bar_class_init (KarstRunBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("run-bar"));
  gtk_widget_class_bind_template_child (widget_class, KarstRunBar, skill);
  gtk_widget_class_bind_template_child (widget_class, KarstRunBar, skills);
  gtk_widget_class_bind_template_child (widget_class, KarstRunBar, run);
  gtk_widget_class_bind_template_child (widget_class, KarstRunBar, progress);
  gtk_widget_class_bind_template_child (widget_class, KarstRunBar, status);
}

static void
karst_run_bar_init (KarstRunBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
