/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/scenes/scene-page.h"

#include "app/resources.h"
#include "app/scenes/scene-preview.h"
#include "app/widgets.h"

struct _KarstScenePage
{
  GtkBox parent_instance;
  KarstEditor *editor;
  AdwPreferencesGroup *last_group;

  AdwPreferencesPage *groups;
  KarstScenePreview *preview;
};

G_DEFINE_FINAL_TYPE (KarstScenePage, karst_scene_page, GTK_TYPE_BOX)

AdwPreferencesGroup *
karst_scene_page_add_group (KarstScenePage *self, const char *title, const char *description)
{
  self->last_group = ADW_PREFERENCES_GROUP (adw_preferences_group_new ());
  adw_preferences_group_set_title (self->last_group, title != NULL ? title : "");
  adw_preferences_group_set_description (self->last_group, description);
  adw_preferences_page_add (self->groups, self->last_group);
  return self->last_group;
}

static void
on_row_entered (GtkEventController *focus, gpointer scene)
{
  KarstScenePage *self = KARST_SCENE_PAGE (
      gtk_widget_get_ancestor (gtk_event_controller_get_widget (focus), KARST_TYPE_SCENE_PAGE));

  karst_scene_preview_show (self->preview, GPOINTER_TO_INT (scene));
}

void
karst_scene_page_add_row (KarstScenePage *self, GtkWidget *row, KarstScene scene)
{
  g_signal_connect (karst_add_controller (row, gtk_event_controller_focus_new ()), "enter",
                    G_CALLBACK (on_row_entered), GINT_TO_POINTER (scene));
  adw_preferences_group_add (self->last_group, row);
}

static void
follow_engine (KarstScenePage *self)
{
  gtk_widget_set_sensitive (
      GTK_WIDGET (self->groups),
      karst_project_may_have (karst_editor_get_project (self->editor), KARST_FEATURE_SCREENS));
}

static void
karst_scene_page_class_init (KarstScenePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (KARST_TYPE_SCENE_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("scene-page"));
  gtk_widget_class_bind_template_child (widget_class, KarstScenePage, groups);
  gtk_widget_class_bind_template_child (widget_class, KarstScenePage, preview);
}

static void
karst_scene_page_init (KarstScenePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

KarstScenePage *
karst_scene_page_new (KarstEditor *editor, KarstScene scene)
{
  KarstScenePage *self = g_object_new (KARST_TYPE_SCENE_PAGE, NULL);

  self->editor = editor;
  karst_scene_preview_show (self->preview, scene);
  karst_scene_preview_follow (self->preview, editor);
  karst_follow (editor, "changed", follow_engine, self);
  follow_engine (self);
  return self;
}
