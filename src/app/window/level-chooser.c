/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/window/level-chooser.h"

#include <glib/gi18n.h>

#include "app/resources.h"
#include "app/widgets.h"

#define NAME_CHARACTERS 24

struct _KarstLevelChooser
{
  GtkBox parent_instance;
  KarstEditor *editor;
  GActionMap *actions;
  bool updating;

  GtkDropDown *levels;
};

G_DEFINE_FINAL_TYPE (KarstLevelChooser, karst_level_chooser, GTK_TYPE_BOX)

static void
update (KarstLevelChooser *self)
{
  const KarstProject *project = karst_editor_get_project (self->editor);
  const int index = karst_editor_get_level_index (self->editor);
  g_auto (GStrv) names = g_new0 (char *, project->n_levels + 1);

  for (int i = 0; i < project->n_levels; i++)
    {
      const char *name = project->levels[i].name;
      g_autofree char *start =
          g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), NAME_CHARACTERS));

      names[i] = g_strdelimit (
          g_strdup_printf ("%d. %s%s", i + 1, start, g_str_equal (start, name) ? "" : "…"), "\r\n",
          ' ');
    }
  self->updating = true;
  karst_drop_down_update (self->levels, (const char *const *) names, index);
  self->updating = false;
  karst_enable_action (self->actions, "remove", project->n_levels > 1);
  karst_enable_action (self->actions, "earlier", index > 0);
  karst_enable_action (self->actions, "later", index < project->n_levels - 1);
}

static void
on_chosen (KarstLevelChooser *self)
{
  if (!self->updating)
    karst_editor_set_level_index (self->editor, (int) gtk_drop_down_get_selected (self->levels));
}

static void
on_go (GSimpleAction *action, GVariant *step, gpointer data)
{
  KarstEditor *editor = KARST_LEVEL_CHOOSER (data)->editor;

  karst_editor_set_level_index (editor,
                                karst_editor_get_level_index (editor) + g_variant_get_int32 (step));
}

static void
on_change (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KarstEditor *editor = KARST_LEVEL_CHOOSER (data)->editor;
  const char *name = g_action_get_name (G_ACTION (action));
  const KarstLevel current = *karst_editor_get_level (editor);
  const int index = karst_editor_get_level_index (editor);
  KarstProject *project =
      karst_document_begin (karst_editor_get_document (editor), _ ("Change Levels"));
  g_autoptr (GError) error = NULL;
  int shown = g_str_equal (name, "earlier") ? index - 1 : index + 1;

  if (g_str_equal (name, "add") || g_str_equal (name, "duplicate"))
    karst_project_insert_level (project, shown, g_str_equal (name, "add") ? NULL : &current,
                                &error);
  else if (g_str_equal (name, "remove"))
    karst_project_remove_level (project, shown = index);
  else
    karst_project_move_level (project, index, shown);
  karst_editor_commit (editor);
  if (error != NULL)
    karst_editor_toast (editor, "%s", error->message);
  else
    karst_editor_set_level_index (editor, shown);
}

static void
karst_level_chooser_class_init (KarstLevelChooserClass *klass)
{
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               KARST_UI ("level-chooser"));
  karst_bind_children (klass, KarstLevelChooser, levels);
}

static void
karst_level_chooser_init (KarstLevelChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
karst_level_chooser_new (GtkWidget *window, KarstEditor *editor)
{
  static const GActionEntry entries[] = {
    { .name = "go", on_go, "i" },       { .name = "add", on_change },
    { .name = "duplicate", on_change }, { .name = "remove", on_change },
    { .name = "earlier", on_change },   { .name = "later", on_change },
  };
  KarstLevelChooser *self = g_object_new (KARST_TYPE_LEVEL_CHOOSER, NULL);

  self->editor = editor;
  self->actions = karst_add_actions (window, "level", entries, G_N_ELEMENTS (entries), self);
  karst_follow (editor, "changed", update, self);
  karst_follow (editor, "notify::level", update, self);
  karst_follow (self->levels, "notify::selected", on_chosen, self);
  update (self);
  return GTK_WIDGET (self);
}
