/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/window/level-actions.h"

#include <glib/gi18n.h>

#include "app/widgets.h"

static void
insert_after_current (KarstEditor *editor, const char *label, const KarstLevel *level)
{
  const int index = karst_editor_get_level_index (editor) + 1;
  g_autoptr (GError) error = NULL;
  const bool inserted =
      karst_project_insert_level (karst_editor_begin_project (editor, label), index, level, &error);

  karst_editor_commit (editor);
  if (inserted)
    karst_editor_set_level_index (editor, index);
  else
    karst_editor_toast (editor, "%s", error->message);
}

static void
move_current (KarstEditor *editor, int to)
{
  if (to < 0 || to >= karst_editor_get_project (editor)->n_levels)
    return;
  karst_project_move_level (karst_editor_begin_project (editor, _ ("Move Level")),
                            karst_editor_get_level_index (editor), to);
  karst_editor_commit (editor);
  karst_editor_set_level_index (editor, to);
}

static void
on_go (GSimpleAction *action, GVariant *step, gpointer editor)
{
  karst_editor_set_level_index (editor,
                                karst_editor_get_level_index (editor) + g_variant_get_int32 (step));
}

static void
on_add (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  insert_after_current (editor, _ ("Add Level"), NULL);
}

static void
on_duplicate (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  const KarstLevel current = *karst_editor_get_level (editor);

  insert_after_current (editor, _ ("Duplicate Level"), &current);
}

static void
on_remove (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  const char *name = karst_editor_get_level (editor)->name;

  karst_project_remove_level (karst_editor_begin_project (editor, _ ("Remove Level")),
                              karst_editor_get_level_index (editor));
  karst_editor_commit (editor);
  karst_editor_toast (editor, _ ("Removed “%s”. Undo brings it back."), name);
}

static void
on_earlier (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  move_current (editor, karst_editor_get_level_index (editor) - 1);
}

static void
on_later (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  move_current (editor, karst_editor_get_level_index (editor) + 1);
}

static void
on_move_to (GSimpleAction *action, GVariant *index, gpointer editor)
{
  move_current (editor, g_variant_get_int32 (index));
}

static void
enable_actions (GActionMap *actions, KarstEditor *editor)
{
  const int index = karst_editor_get_level_index (editor);
  const int last = karst_editor_get_project (editor)->n_levels - 1;

  karst_enable_action (actions, "remove", last > 0);
  karst_enable_action (actions, "earlier", index > 0);
  karst_enable_action (actions, "later", index < last);
}

static void
on_changed (KarstEditor *editor, guint changes, GActionMap *actions)
{
  enable_actions (actions, editor);
}

static void
on_level_chosen (KarstEditor *editor, GParamSpec *pspec, GActionMap *actions)
{
  enable_actions (actions, editor);
}

void
karst_level_actions_install (GtkWidget *window, KarstEditor *editor)
{
  static const GActionEntry entries[] = {
    { .name = "go", on_go, "i" },           { .name = "add", on_add },
    { .name = "duplicate", on_duplicate },  { .name = "remove", on_remove },
    { .name = "earlier", on_earlier },      { .name = "later", on_later },
    { .name = "move-to", on_move_to, "i" },
  };
  GActionMap *actions =
      karst_add_actions (window, "level", entries, G_N_ELEMENTS (entries), editor);

  g_signal_connect_object (editor, "changed", G_CALLBACK (on_changed), actions, 0);
  g_signal_connect_object (editor, "notify::level", G_CALLBACK (on_level_chosen), actions, 0);
  enable_actions (actions, editor);
}
