/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/window/level-chooser.h"

#include "app/resources.h"
#include "app/widgets.h"
#include "app/window/level-list.h"

struct _KarstLevelChooser
{
  GtkBox parent_instance;
  GtkDropDown *levels;
  GtkMenuButton *level_menu_button;
  GMenuModel *level_menu;
};

G_DEFINE_FINAL_TYPE (KarstLevelChooser, karst_level_chooser, GTK_TYPE_BOX)

static void
karst_level_chooser_class_init (KarstLevelChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (KARST_TYPE_LEVEL_ITEM);
  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("level-chooser"));
  gtk_widget_class_bind_template_child (widget_class, KarstLevelChooser, levels);
  gtk_widget_class_bind_template_child (widget_class, KarstLevelChooser, level_menu_button);
  gtk_widget_class_bind_template_child (widget_class, KarstLevelChooser, level_menu);
}

static void
karst_level_chooser_init (KarstLevelChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  karst_defer_menu (self->level_menu_button, self->level_menu);
}

GtkWidget *
karst_level_chooser_new (KarstEditor *editor)
{
  KarstLevelChooser *self = g_object_new (KARST_TYPE_LEVEL_CHOOSER, NULL);
  g_autoptr (GListModel) levels = karst_level_list_new (editor);

  gtk_drop_down_set_model (self->levels, levels);
  g_object_bind_property (editor, "level", self->levels, "selected",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  return GTK_WIDGET (self);
}
