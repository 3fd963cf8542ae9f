/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/tools/toolbar.h"

#include <glib/gi18n.h>

#include "app/resources.h"
#include "app/tools/focus.h"
#include "app/tools/option-control.h"
#include "app/widgets.h"

struct _KarstToolbar
{
  GtkBox parent_instance;

  KarstHand *hand;

  GtkBox *tools;
  AdwBin *options;
  GtkWidget *stamp_controls;
  GtkLabel *hint;
  GMenu *take_menu;
  GMenu *keep_menu;
  GtkMenuButton *stamps_menu_button, *edit_menu_button, *view_menu_button;
  GMenuModel *stamps_menu, *edit_menu, *view_menu;
};

G_DEFINE_FINAL_TYPE (KarstToolbar, karst_toolbar, GTK_TYPE_BOX)

static const char *
get_hint (KarstToolbar *self)
{
  KarstEditor *editor = karst_hand_get_editor (self->hand);
  const KarstTool *tool = karst_hand_get_tool (self->hand);
  const char *refusal = karst_tool_why_refused (tool, editor);

  if (refusal != NULL)
    return refusal;
  if ((tool->flags & KARST_TOOL_MASKED)
      && karst_selection_has_region (karst_editor_get_selection (editor)))
    return _ ("Painting stays within the selection; Escape clears it");
  return _ (tool->hint);
}

static void
update_hint (KarstToolbar *self)
{
  karst_label_printf (self->hint, "%s", get_hint (self));
}

static void
update_options (KarstToolbar *self)
{
  const KarstTool *tool = karst_hand_get_tool (self->hand);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);

  for (const KarstToolOption *const *option = tool->options; *option != NULL; option++)
    gtk_box_append (GTK_BOX (box),
                    karst_option_control_new (karst_hand_get_options (self->hand), *option));
  karst_name_controls (box);

  karst_focus_rescue (self->options);
  karst_focus_rescue (self->stamp_controls);
  adw_bin_set_child (self->options, box);
  gtk_widget_set_visible (self->stamp_controls, tool->material == KARST_MATERIAL_STAMP);
  update_hint (self);
}

static void
add_tool (KarstToolbar *self, const KarstTool *tool)
{
  g_autofree char *tooltip = karst_title_with_key (tool->title, tool->key);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", tool->icon, "tooltip-text",
                                    tooltip, "focus-on-click", FALSE, "action-name", "brush.tool",
                                    "action-target", g_variant_new_string (tool->id), NULL);

  gtk_box_append (self->tools, button);
}

static void
add_slot (KarstToolbar *self, int slot)
{
  g_autofree char *label = g_strdup_printf (_ ("Slot %d"), slot);
  g_autofree char *take = g_strdup_printf ("edit.take-stamp(%d)", slot);
  g_autofree char *keep = g_strdup_printf ("edit.keep-stamp(%d)", slot);

  g_menu_append (self->take_menu, label, take);
  g_menu_append (self->keep_menu, label, keep);
}

static void
karst_toolbar_finalize (GObject *object)
{
  g_object_unref (KARST_TOOLBAR (object)->hand);
  G_OBJECT_CLASS (karst_toolbar_parent_class)->finalize (object);
}

static void
karst_toolbar_class_init (KarstToolbarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = karst_toolbar_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("toolbar"));
  gtk_widget_class_bind_template_child (widget_class, KarstToolbar, tools);
  gtk_widget_class_bind_template_child (widget_class, KarstToolbar, options);
  gtk_widget_class_bind_template_child (widget_class, KarstToolbar, stamp_controls);
  gtk_widget_class_bind_template_child (widget_class, KarstToolbar, hint);
  gtk_widget_class_bind_template_child (widget_class, KarstToolbar, take_menu);
  gtk_widget_class_bind_template_child (widget_class, KarstToolbar, keep_menu);
  gtk_widget_class_bind_template_child (widget_class, KarstToolbar, stamps_menu_button);
  gtk_widget_class_bind_template_child (widget_class, KarstToolbar, stamps_menu);
  gtk_widget_class_bind_template_child (widget_class, KarstToolbar, edit_menu_button);
  gtk_widget_class_bind_template_child (widget_class, KarstToolbar, edit_menu);
  gtk_widget_class_bind_template_child (widget_class, KarstToolbar, view_menu_button);
  gtk_widget_class_bind_template_child (widget_class, KarstToolbar, view_menu);
}

static void
karst_toolbar_init (KarstToolbar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  karst_defer_menu (self->stamps_menu_button, self->stamps_menu);
  karst_defer_menu (self->edit_menu_button, self->edit_menu);
  karst_defer_menu (self->view_menu_button, self->view_menu);
  for (const KarstTool *const *tool = karst_tools; *tool != NULL; tool++)
    add_tool (self, *tool);
  for (int slot = 1; slot <= KARST_STAMP_SLOTS; slot++)
    add_slot (self, slot);
}

GtkWidget *
karst_toolbar_new (KarstHand *hand)
{
  KarstToolbar *self = g_object_new (KARST_TYPE_TOOLBAR, NULL);
  KarstEditor *editor = karst_hand_get_editor (hand);

  self->hand = g_object_ref (hand);
  karst_follow (karst_editor_get_brush (editor), "notify::tool", update_options, self);
  karst_follow (hand, "changed", update_hint, self);
  update_options (self);
  return GTK_WIDGET (self);
}
