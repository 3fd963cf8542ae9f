/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/tools/toolbar.h"

#include <glib/gi18n.h>

#include "app/resources.h"
#include "app/shortcuts.h"
#include "app/tools/tool.h"
#include "app/widgets.h"

struct _KarstToolbar
{
  GtkBox parent_instance;
  KarstEditor *editor;
  bool updating;

  GtkBox *tools;
  GtkWidget *stamp_options, *shape_options, *size_options, *terrain_options, *overlay_options,
      *object_options;
  GtkDropDown *terrain;
  GtkAdjustment *size;
  GtkLabel *hint;
  GMenu *take_menu, *keep_menu;
};

G_DEFINE_FINAL_TYPE (KarstToolbar, karst_toolbar, GTK_TYPE_BOX)

static const char *
get_hint (KarstToolbar *self, const KarstTool *tool)
{
  const char *missing =
      tool == &karst_tool_ladder    ? karst_editor_why_missing (self->editor, KARST_FEATURE_LADDERS)
      : tool == &karst_tool_overlay ? karst_editor_why_missing (self->editor, KARST_FEATURE_OVERLAY)
                                    : NULL;

  if (missing != NULL)
    return missing;
  if (tool->flags & KARST_TOOL_SELECTS)
    return _ ("Shift adds, Ctrl takes away; drag the selection to move it");
  if (tool == &karst_tool_ladder)
    return _ ("Drag from one floor to another");
  if ((tool->flags & KARST_TOOL_MASKED)
      && karst_region_bounds (&karst_editor_get_state (self->editor)->selection).width > 0)
    return _ ("Painting stays within the selection; Escape clears it");
  return tool == &karst_tool_stamp ? _ ("Right-drag takes a stamp from the map") : "";
}

static void
update (KarstToolbar *self)
{
  const KarstEditorState *state = karst_editor_get_state (self->editor);
  const KarstTileSet *set = karst_editor_get_tile_set (self->editor);
  const KarstTool *tool = karst_tool_find (state->tool);
  const char *terrains[KARST_MAX_TERRAINS + 1] = { NULL };

  gtk_widget_set_visible (self->stamp_options, tool == &karst_tool_stamp || tool == &karst_tool_fill
                                                   || tool == &karst_tool_shape);
  gtk_widget_set_visible (self->shape_options, tool == &karst_tool_shape);
  gtk_widget_set_visible (self->size_options,
                          tool == &karst_tool_eraser || tool == &karst_tool_terrain);
  gtk_widget_set_visible (self->terrain_options, tool == &karst_tool_terrain);
  gtk_widget_set_visible (self->overlay_options, tool == &karst_tool_overlay);
  gtk_widget_set_visible (self->object_options, tool == &karst_tool_object);
  karst_label_printf (self->hint, "%s", get_hint (self, tool));

  for (int i = 0; i < set->n_terrains; i++)
    terrains[i] = set->terrains[i].name;
  self->updating = true;
  karst_drop_down_update (self->terrain, terrains, state->terrain);
  self->updating = false;
}

static void
on_terrain_chosen (KarstToolbar *self)
{
  const guint index = gtk_drop_down_get_selected (self->terrain);

  if (!self->updating && index != GTK_INVALID_LIST_POSITION)
    g_object_set (self->editor, "terrain", index, NULL);
}

static void
add_tool (KarstToolbar *self, const KarstTool *tool)
{
  g_autofree char *icon = g_strdup_printf ("karst-%s-symbolic", tool->id);
  g_autofree char *action = g_strdup_printf ("editor.tool::%s", tool->id);
  g_autofree char *key = karst_shortcuts_describe (action);
  g_autofree char *tooltip = g_strdup_printf ("%s (%s)", _ (tool->title), key);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", icon, "tooltip-text",
                                    tooltip, "focus-on-click", FALSE, NULL);

  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), action);
  gtk_box_append (self->tools, button);
}

static void
karst_toolbar_class_init (KarstToolbarClass *klass)
{
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass), KARST_UI ("toolbar"));
  karst_bind_children (klass, KarstToolbar, tools, stamp_options, shape_options, size_options,
                       terrain_options, overlay_options, object_options, terrain, size, hint,
                       take_menu, keep_menu);
}

static void
karst_toolbar_init (KarstToolbar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (const KarstTool *const *tool = karst_tools; *tool != NULL; tool++)
    add_tool (self, *tool);
  for (int slot = 1; slot <= KARST_STAMP_SLOTS; slot++)
    {
      g_autofree char *label = g_strdup_printf (_ ("Slot %d"), slot);
      g_autofree char *take = g_strdup_printf ("edit.take-stamp(%d)", slot);
      g_autofree char *keep = g_strdup_printf ("edit.keep-stamp(%d)", slot);

      g_menu_append (self->take_menu, label, take);
      g_menu_append (self->keep_menu, label, keep);
    }
}

GtkWidget *
karst_toolbar_new (KarstEditor *editor)
{
  static const char *const signals[] = { "notify::tool", "notify::terrain", "notify::selection",
                                         "notify::target", "changed" };
  KarstToolbar *self = g_object_new (KARST_TYPE_TOOLBAR, NULL);

  self->editor = editor;
  g_object_bind_property (editor, "brush-size", self->size, "value",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  for (size_t i = 0; i < G_N_ELEMENTS (signals); i++)
    karst_follow (editor, signals[i], update, self);
  karst_follow (self->terrain, "notify::selected", on_terrain_chosen, self);
  update (self);
  return GTK_WIDGET (self);
}
