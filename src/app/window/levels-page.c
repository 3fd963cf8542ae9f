/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/window/levels-page.h"

#include "app/resources.h"
#include "app/shortcuts.h"
#include "app/widgets.h"
#include "app/window/level-picture.h"
#include "app/window/level-row.h"

/* A drag that comes this near the top or the bottom scrolls the list. */
#define SCROLL_MARGIN 48

struct _KarstLevelsPage
{
  GtkBox parent_instance;
  KarstEditor *editor;

  GtkScrolledWindow *scroller;
  GtkListBox *list;
  KarstLevelPicture *current;
};

G_DEFINE_FINAL_TYPE (KarstLevelsPage, karst_levels_page, GTK_TYPE_BOX)

static GtkListBoxRow *
get_current_row (KarstLevelsPage *self)
{
  return gtk_list_box_get_row_at_index (self->list, karst_editor_get_level_index (self->editor));
}

/* The focus goes with the level, so that a key can move it again. */
static void
select_current (KarstLevelsPage *self)
{
  gtk_list_box_select_row (self->list, get_current_row (self));
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->list)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (get_current_row (self)));
}

static void
on_row_selected (KarstLevelsPage *self, GtkListBoxRow *row)
{
  if (row != NULL)
    karst_editor_set_level_index (self->editor, gtk_list_box_row_get_index (row));
}

static void
on_row_activated (KarstLevelsPage *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.show-view", "s", "level");
}

static void
on_drag_moved (KarstLevelsPage *self, double x, double y)
{
  gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller),
                             y - SCROLL_MARGIN, y + SCROLL_MARGIN);
}

static gboolean
karst_levels_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (get_current_row (KARST_LEVELS_PAGE (widget))));
}

static void
karst_levels_page_class_init (KarstLevelsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = karst_levels_page_grab_focus;
  g_type_ensure (KARST_TYPE_LEVEL_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("levels-page"));
  gtk_widget_class_bind_template_child (widget_class, KarstLevelsPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, KarstLevelsPage, list);
  gtk_widget_class_bind_template_child (widget_class, KarstLevelsPage, current);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_moved);
}

static void
karst_levels_page_init (KarstLevelsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
karst_levels_page_new (const KarstParts *parts)
{
  KarstEditor *editor = parts->editor;
  KarstLevelsPage *self = g_object_new (KARST_TYPE_LEVELS_PAGE, NULL);
  g_autoptr (GListModel) levels = karst_level_list_new (editor);

  self->editor = editor;
  gtk_list_box_bind_model (self->list, levels, (GtkListBoxCreateWidgetFunc) karst_level_row_new,
                           (gpointer) parts, NULL);
  karst_level_picture_set_editor (self->current, editor);
  g_object_bind_property (editor, "level", self->current, "level", G_BINDING_SYNC_CREATE);
  karst_shortcuts_install (GTK_WIDGET (self), KARST_KEYS_LEVELS_PAGE);
  karst_follow (editor, "notify::level", select_current, self);
  select_current (self);
  return GTK_WIDGET (self);
}
