/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "config.h"

#include "app/play/actions.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/play/fullscreen.h"
#include "render/screen.h"

static void
on_level (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  karst_player_play (karst_player_view_get_player (view));
}

static void
on_pointer (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  KarstPlayer *player = karst_player_view_get_player (view);
  KarstPointer *pointer = karst_editor_get_pointer (karst_player_get_editor (player));

  karst_player_play_from (player, karst_pointer_get_cell (pointer));
}

static void
on_title (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  karst_player_play_from_title (karst_player_view_get_player (view));
}

static void
on_pause (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  KarstPlayer *player = karst_player_view_get_player (view);

  karst_player_set_running (player, !karst_player_is_running (player));
}

static void
on_step (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  karst_player_step (karst_player_view_get_player (view));
}

static void
on_step_back (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  KarstPlayer *player = karst_player_view_get_player (view);

  karst_player_seek (player, karst_session_get_position (karst_player_get_session (player)) - 1);
}

static void
on_restart (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  karst_player_restart (karst_player_view_get_player (view));
}

static void
on_stop (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  karst_player_stop (karst_player_view_get_player (view));
}

static void
on_fullscreen (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  KarstPlayer *player = karst_player_view_get_player (view);

  if (!karst_player_is_active (player))
    karst_player_play (player);
  if (karst_player_is_active (player))
    karst_fullscreen_present (view);
}

static void
write_picture (gpointer view, const char *path)
{
  const KarstSession *session = karst_player_get_session (karst_player_view_get_player (view));
  g_autoptr (GError) error = NULL;

  if (session != NULL
      && !karst_screen_write (karst_machine_screen (karst_session_get_state (session)), path,
                              &error))
    karst_show_error (view, _ ("Could Not Save"), error);
}

static void
on_picture (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  const KarstFileRequest request = {
    .mode = KARST_CHOOSE_SAVE,
    .title = _ ("Save Picture as .png or .scr"),
    .name = "screen.png",
    .kind = _ ("Pictures"),
    .suffixes = (const char *const[]){ "png", "scr", NULL },
  };

  karst_player_set_running (karst_player_view_get_player (view), false);
  karst_choose_file (view, &request, write_picture);
}

static void
run_program (gpointer view, const char *path)
{
  karst_player_run_program (karst_player_view_get_player (view), path);
}

static void
on_program (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  const KarstFileRequest request = {
    .mode = KARST_CHOOSE_OPEN,
    .title = _ ("Run Tape or Snapshot"),
    .kind = _ ("Tapes and Snapshots"),
    .suffixes = karst_image_suffixes,
  };

  karst_choose_file (view, &request, run_program);
}

static const struct
{
  GActionEntry entry;
  const char *needs; /* the player's property that enables it, or NULL */
} commands[] = {
  { { .name = "level", on_level }, NULL },
  { { .name = "pointer", on_pointer }, NULL },
  { { .name = "title", on_title }, NULL },
  { { .name = "program", on_program }, NULL },
  { { .name = "fullscreen", on_fullscreen }, NULL },
  { { .name = "pause", on_pause }, "has-session" },
  { { .name = "step", on_step }, "has-session" },
  { { .name = "step-back", on_step_back }, "has-session" },
  { { .name = "restart", on_restart }, "has-session" },
  { { .name = "picture", on_picture }, "has-session" },
  { { .name = "stop", on_stop }, "active" },
};

static void
add_property_action (GActionMap *map, const char *name, KarstPlayer *player, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, player, property);

  g_action_map_add_action (map, G_ACTION (action));
}

void
karst_play_actions_install (GtkWidget *window, KarstPlayerView *view)
{
  KarstPlayer *player = karst_player_view_get_player (view);
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  g_autoptr (GSettings) preferences = g_settings_new (KARST_APP_ID);
  g_autoptr (GAction) muted = g_settings_create_action (preferences, "muted");
  GActionMap *map = G_ACTION_MAP (group);

  for (size_t i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_action_map_add_action_entries (map, &commands[i].entry, 1, view);
      if (commands[i].needs != NULL)
        g_object_bind_property (player, commands[i].needs,
                                g_action_map_lookup_action (map, commands[i].entry.name), "enabled",
                                G_BINDING_SYNC_CREATE);
    }
  g_action_map_add_action (map, muted);
  add_property_action (map, "machine", player, "machine");
  add_property_action (map, "speed", player, "speed");
  add_property_action (map, "probes", player, "shows-probes");
  gtk_widget_insert_action_group (window, "play", G_ACTION_GROUP (group));
}
