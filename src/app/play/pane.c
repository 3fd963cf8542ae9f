/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/play/pane.h"

#include <math.h>

#include "app/play/actions.h"
#include "app/play/replays.h"
#include "app/play/screen.h"
#include "app/resources.h"
#include "app/widgets.h"

struct _KarstPane
{
  KarstPlayerView parent_instance;
  GtkWidget *canvas;

  GtkWidget *screen;
  GtkMenuButton *replays;
  GtkMenuButton *play_menu_button;
  GMenuModel *play_menu;
};

G_DEFINE_FINAL_TYPE (KarstPane, karst_pane, KARST_TYPE_PLAYER_VIEW)

static gboolean
is_idle (KarstPane *self, gboolean active)
{
  return !active;
}

static char *
get_pause_icon (KarstPane *self, gboolean running)
{
  return g_strdup (running ? "media-playback-pause-symbolic" : "media-playback-start-symbolic");
}

static char *
print_time (KarstPane *self, double seconds)
{
  return g_strdup_printf ("%d:%02d", (int) seconds / 60, (int) seconds % 60);
}

/* The slider lags behind a running game, so its value is taken as a share of the history. */
static gboolean
on_scrubbed (KarstPane *self, GtkScrollType type, double value, GtkRange *slider)
{
  KarstPlayer *player = karst_player_view_get_player (self);
  GtkAdjustment *shown = gtk_range_get_adjustment (slider);
  const double span = gtk_adjustment_get_upper (shown) - gtk_adjustment_get_lower (shown);
  const double share = span > 0 ? (value - gtk_adjustment_get_lower (shown)) / span : 1;
  int first, last;

  karst_player_set_running (player, false);
  g_object_get (player, "first", &first, "last", &last, NULL);
  karst_player_seek (player, first + (int) round (share * (last - first)));
  return TRUE;
}

static void
leave (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KarstPlayer *player = karst_player_view_get_player (widget);

  if (karst_player_is_loading (player))
    karst_player_stop (player);
  karst_player_set_running (player, false);
  gtk_widget_grab_focus (KARST_PANE (widget)->canvas);
}

static void
on_active_changed (KarstPane *self, GParamSpec *pspec, KarstPlayer *player)
{
  const GtkStateFlags state = gtk_widget_get_state_flags (GTK_WIDGET (self));

  if (!karst_player_is_active (player) && gtk_widget_get_mapped (GTK_WIDGET (self))
      && ((state & GTK_STATE_FLAG_FOCUS_WITHIN) || gtk_widget_is_focus (self->screen)))
    gtk_widget_grab_focus (self->canvas);
}

static void
karst_pane_attach (KarstPlayerView *view, KarstPlayer *player)
{
  gtk_menu_button_set_popover (KARST_PANE (view)->replays, karst_replays_new (player));
  karst_follow (player, "notify::active", on_active_changed, view);
}

static void
karst_pane_class_init (KarstPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  KARST_PLAYER_VIEW_CLASS (klass)->attach = karst_pane_attach;
  gtk_widget_class_install_action (widget_class, "pane.leave", NULL, leave);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "pane.leave", NULL);

  g_type_ensure (KARST_TYPE_SCREEN);
  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("pane"));
  gtk_widget_class_bind_template_child (widget_class, KarstPane, screen);
  gtk_widget_class_bind_template_child (widget_class, KarstPane, replays);
  gtk_widget_class_bind_template_child (widget_class, KarstPane, play_menu_button);
  gtk_widget_class_bind_template_child (widget_class, KarstPane, play_menu);
  gtk_widget_class_bind_template_callback (widget_class, is_idle);
  gtk_widget_class_bind_template_callback (widget_class, get_pause_icon);
  gtk_widget_class_bind_template_callback (widget_class, print_time);
  gtk_widget_class_bind_template_callback (widget_class, on_scrubbed);
}

static void
karst_pane_init (KarstPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  karst_defer_menu (self->play_menu_button, self->play_menu);
}

GtkWidget *
karst_pane_new (GtkWidget *window, KarstPlayer *player, GtkWidget *canvas)
{
  KarstPane *self = g_object_new (KARST_TYPE_PANE, "player", player, NULL);

  self->canvas = canvas;
  karst_play_actions_install (window, KARST_PLAYER_VIEW (self));
  return GTK_WIDGET (self);
}
