/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/play/replays.h"

#include <glib/gi18n.h>

#include "analysis/replay.h"
#include "app/resources.h"
#include "app/widgets.h"
#include "model/replay.h"

struct _KarstReplays
{
  GtkPopover parent_instance;
  KarstPlayer *player;

  GtkListBox *list;
  GtkEditable *name;
  GtkWidget *save;
};

G_DEFINE_FINAL_TYPE (KarstReplays, karst_replays, GTK_TYPE_POPOVER)

void
karst_replays_keep (KarstEditor *editor, const char *name, int index, const KarstScript *script)
{
  KarstProject *project = karst_editor_begin_project (editor, _ ("Save Replay"));

  if (karst_replay_record (project, index, name, script))
    karst_editor_toast (editor, _ ("Saved the replay “%s”"), name);
  else
    karst_editor_toast (editor, _ ("A level holds at most %d replays"), KARST_MAX_REPLAYS);
  karst_editor_commit (editor);
}

static KarstEditor *
get_editor (const KarstReplays *self)
{
  return karst_player_get_editor (self->player);
}

/* A replay begins on a level of the project. */
static bool
can_be_saved (const KarstSession *session)
{
  return session != NULL && !karst_target_is_program (karst_session_get_target (session))
         && !karst_session_get_start (session)->at_title;
}

static void
on_delete (KarstReplays *self, GtkWidget *button)
{
  GtkListBoxRow *row = GTK_LIST_BOX_ROW (gtk_widget_get_ancestor (button, GTK_TYPE_LIST_BOX_ROW));

  karst_level_remove_replay (karst_editor_begin (get_editor (self), _ ("Delete Replay")),
                             gtk_list_box_row_get_index (row));
  karst_editor_commit (get_editor (self));
  gtk_popover_popdown (GTK_POPOVER (self));
}

static void
on_show (KarstReplays *self)
{
  const KarstLevel *level = karst_editor_get_level (get_editor (self));
  const KarstSession *session = karst_player_get_session (self->player);

  karst_player_set_running (self->player, false);
  gtk_widget_set_sensitive (self->save, can_be_saved (session));
  karst_list_box_clear (self->list);
  for (int i = 0; i < level->n_replays; i++)
    {
      AdwActionRow *row = karst_text_row_new (level->replays[i].name, NULL);
      GtkWidget *button =
          g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "tooltip-text",
                        _ ("Delete Replay"), "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

      karst_follow (button, "clicked", on_delete, self);
      karst_name_controls (button);
      adw_action_row_add_suffix (row, button);
      gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
      gtk_list_box_append (self->list, GTK_WIDGET (row));
    }
}

static void
on_watch (KarstReplays *self, GtkListBoxRow *row)
{
  const KarstReplay *replay =
      &karst_editor_get_level (get_editor (self))->replays[gtk_list_box_row_get_index (row)];
  g_autoptr (KarstScript) script = karst_script_parse (replay->script, NULL);

  gtk_popover_popdown (GTK_POPOVER (self));
  karst_player_watch (self->player, script);
}

static void
on_save (KarstReplays *self)
{
  const KarstSession *session = karst_player_get_session (self->player);
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->name)));

  if (!can_be_saved (session))
    return;

  const int index = karst_session_get_start (session)->level;
  g_autoptr (KarstScript) script = karst_session_get_script (session);
  g_autofree char *numbered =
      karst_level_unused_replay_name (&karst_editor_get_project (get_editor (self))->levels[index]);

  karst_replays_keep (get_editor (self), *name != '\0' ? name : numbered, index, script);
  gtk_editable_set_text (self->name, "");
  gtk_popover_popdown (GTK_POPOVER (self));
}

static void
karst_replays_class_init (KarstReplaysClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("replays"));
  gtk_widget_class_bind_template_child (widget_class, KarstReplays, list);
  gtk_widget_class_bind_template_child (widget_class, KarstReplays, name);
  gtk_widget_class_bind_template_child (widget_class, KarstReplays, save);
  gtk_widget_class_bind_template_callback (widget_class, on_show);
  gtk_widget_class_bind_template_callback (widget_class, on_watch);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
}

static void
karst_replays_init (KarstReplays *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
karst_replays_new (KarstPlayer *player)
{
  KarstReplays *self = g_object_new (KARST_TYPE_REPLAYS, NULL);

  self->player = player;
  return GTK_WIDGET (self);
}
