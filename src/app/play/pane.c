/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "config.h"

#include "app/play/pane.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/play/replays.h"
#include "app/play/screen.h"
#include "app/resources.h"
#include "app/widgets.h"
#include "render/screen.h"

struct _KarstPane
{
  GtkBox parent_instance;
  KarstPlayer *player;
  GtkWidget *canvas;
  GActionMap *actions;

  KarstScreen *screen;
  GtkWidget *invitation, *loading;
  GtkButton *pause;
  GtkRange *timeline;
  GtkLabel *position;
  GtkMenuButton *replays;
};

G_DEFINE_FINAL_TYPE (KarstPane, karst_pane, GTK_TYPE_BOX)

static void
update_timeline (KarstPane *self)
{
  const KarstSession *session = karst_player_get_session (self->player);
  const int position = session != NULL ? karst_session_get_position (session) : 0;

  gtk_adjustment_configure (gtk_range_get_adjustment (self->timeline), position,
                            session != NULL ? karst_session_get_first (session) : 0,
                            session != NULL ? karst_session_get_last (session) : 0, 1, 25, 0);
  karst_label_printf (self->position, "%d", position);
}

static void
update (KarstPane *self)
{
  static const char *const needing_session[] = { "pause", "step", "step-back", "restart",
                                                 "picture" };
  const bool has_session = karst_player_get_session (self->player) != NULL;
  const bool loading = karst_player_is_loading (self->player);
  const bool running = karst_player_is_running (self->player);

  for (size_t i = 0; i < G_N_ELEMENTS (needing_session); i++)
    karst_enable_action (self->actions, needing_session[i], has_session);
  karst_enable_action (self->actions, "stop", has_session || loading);
  gtk_widget_set_sensitive (GTK_WIDGET (self->timeline), has_session);
  gtk_widget_set_visible (self->invitation, !has_session && !loading);
  gtk_widget_set_visible (self->loading, loading);
  gtk_button_set_icon_name (self->pause, running ? "media-playback-pause-symbolic"
                                                 : "media-playback-start-symbolic");
}

static gboolean
on_scrubbed (KarstPane *self, GtkScrollType type, double value)
{
  karst_player_seek (self->player, (int) (value + 0.5));
  return TRUE;
}

static void
on_level (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  karst_player_play (KARST_PANE (self)->player);
}

static void
on_pointer (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  KarstPlayer *player = KARST_PANE (self)->player;

  karst_player_play_from (
      player, karst_pointer_get_cell (karst_editor_get_pointer (karst_player_get_editor (player))));
}

static void
on_pause (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  KarstPlayer *player = KARST_PANE (self)->player;

  karst_player_set_running (player, !karst_player_is_running (player));
}

static void
on_step (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  karst_player_step (KARST_PANE (self)->player);
}

static void
on_step_back (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  KarstPlayer *player = KARST_PANE (self)->player;

  karst_player_seek (player, karst_session_get_position (karst_player_get_session (player)) - 1);
}

static void
on_restart (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  karst_player_restart (KARST_PANE (self)->player);
}

static void
on_stop (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  karst_player_stop (KARST_PANE (self)->player);
  gtk_widget_grab_focus (KARST_PANE (self)->canvas);
}

static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  KarstPane *self = KARST_PANE (widget);

  if (karst_player_is_loading (self->player))
    karst_player_stop (self->player);
  karst_player_set_running (self->player, false);
  return gtk_widget_grab_focus (self->canvas);
}

static void
on_speed (GSimpleAction *action, GVariant *speed, gpointer self)
{
  g_simple_action_set_state (action, speed);
  karst_player_set_speed (KARST_PANE (self)->player, CLAMP (g_variant_get_double (speed), 0.25, 8));
}

static void
on_probes (GSimpleAction *action, GVariant *shown, gpointer self)
{
  g_simple_action_set_state (action, shown);
  karst_screen_show_probes (KARST_PANE (self)->screen, g_variant_get_boolean (shown));
}

static void
write_picture (gpointer self, const char *path)
{
  const KarstSession *session = karst_player_get_session (KARST_PANE (self)->player);
  g_autoptr (GError) error = NULL;

  if (session != NULL
      && !karst_screen_write (&karst_session_get_state (session)->memory[KARST_SCREEN_ADDRESS],
                              path, &error))
    karst_show_error (self, _ ("Could Not Save"), error);
}

static void
on_picture (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const KarstFileRequest request = {
    KARST_CHOOSE_SAVE, _ ("Save Picture as .png or .scr"),         NULL, "screen.png",
    _ ("Pictures"),    (const char *const[]){ "png", "scr", NULL }
  };

  karst_player_set_running (KARST_PANE (self)->player, false);
  karst_choose_file (self, &request, write_picture);
}

static void
run_program (gpointer self, const char *path)
{
  karst_player_run_program (KARST_PANE (self)->player, path);
}

static void
on_program (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const KarstFileRequest request = {
    KARST_CHOOSE_OPEN,         _ ("Run Tape or Snapshot"), NULL, NULL,
    _ ("Tapes and Snapshots"), karst_image_suffixes
  };

  karst_choose_file (self, &request, run_program);
}

static void
karst_pane_class_init (KarstPaneClass *klass)
{
  g_type_ensure (KARST_TYPE_SCREEN);
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass), KARST_UI ("pane"));
  karst_bind_children (klass, KarstPane, screen, invitation, loading, pause, timeline, position,
                       replays);
  gtk_widget_class_add_binding (GTK_WIDGET_CLASS (klass), GDK_KEY_Escape, 0, on_escape, NULL);
}

static void
karst_pane_init (KarstPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
karst_pane_new (GtkWidget *window, KarstPlayer *player, GtkWidget *canvas)
{
  static const GActionEntry entries[] = {
    { .name = "level", on_level },
    { .name = "pointer", on_pointer },
    { .name = "pause", on_pause },
    { .name = "step", on_step },
    { .name = "step-back", on_step_back },
    { .name = "restart", on_restart },
    { .name = "stop", on_stop },
    { .name = "picture", on_picture },
    { .name = "program", on_program },
    { .name = "speed", .parameter_type = "d", "1.0", on_speed },
    { .name = "probes", .state = "false", on_probes },
  };
  KarstPane *self = g_object_new (KARST_TYPE_PANE, NULL);
  g_autoptr (GSettings) preferences = g_settings_new (KARST_APP_ID);
  g_autoptr (GAction) muted = g_settings_create_action (preferences, "muted");

  self->player = player;
  self->canvas = canvas;
  self->actions = karst_add_actions (window, "play", entries, G_N_ELEMENTS (entries), self);
  g_action_map_add_action (self->actions, muted);
  karst_screen_set_player (self->screen, player);
  gtk_menu_button_set_popover (self->replays, karst_replays_new (player));
  karst_follow (player, "changed", update, self);
  karst_follow (player, "readings", update_timeline, self);
  karst_follow (self->timeline, "change-value", on_scrubbed, self);
  update (self);
  return GTK_WIDGET (self);
}
