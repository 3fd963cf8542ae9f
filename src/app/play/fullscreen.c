/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/play/fullscreen.h"

#include <glib/gi18n.h>

#include "app/play/screen.h"
#include "app/resources.h"
#include "app/widgets.h"

#define HINT_SECONDS 2

struct _KarstFullscreen
{
  GtkWindow parent_instance;
  GtkWidget *owner; /* weak */

  AdwToastOverlay *toasts;
  KarstScreen *screen;
};

G_DEFINE_FINAL_TYPE (KarstFullscreen, karst_fullscreen, GTK_TYPE_WINDOW)

/* Those of the main window's keys that make sense with no level in sight. */
static const struct
{
  guint key;
  GdkModifierType modifiers;
  const char *action;
} keys[] = {
  { GDK_KEY_F5, 0, "play.level" },
  { GDK_KEY_F5, GDK_CONTROL_MASK, "play.title" },
  { GDK_KEY_F5, GDK_SHIFT_MASK, "play.restart" },
  { GDK_KEY_F7, 0, "play.pause" },
  { GDK_KEY_F8, 0, "play.step-back" },
  { GDK_KEY_F9, 0, "play.step" },
  { GDK_KEY_m, GDK_CONTROL_MASK, "play.muted" },
};

static void
on_active_changed (KarstFullscreen *self, GParamSpec *pspec, KarstPlayer *player)
{
  if (!karst_player_is_active (player))
    gtk_window_destroy (GTK_WINDOW (self));
}

static gboolean
pass_to_owner (GtkWidget *widget, GVariant *action, gpointer data)
{
  GtkWidget *owner = KARST_FULLSCREEN (widget)->owner;

  return owner != NULL
         && gtk_widget_activate_action (owner, g_variant_get_string (action, NULL), NULL);
}

/* It is caught on the way down, or the hint would take it. */
static gboolean
on_key_pressed (KarstFullscreen *self, guint key)
{
  if (key != GDK_KEY_Escape)
    return GDK_EVENT_PROPAGATE;
  if (self->owner != NULL)
    gtk_widget_activate_action (self->owner, "pane.leave", NULL);
  gtk_window_close (GTK_WINDOW (self));
  return GDK_EVENT_STOP;
}

static void
karst_fullscreen_finalize (GObject *object)
{
  g_clear_weak_pointer (&KARST_FULLSCREEN (object)->owner);
  G_OBJECT_CLASS (karst_fullscreen_parent_class)->finalize (object);
}

static void
karst_fullscreen_class_init (KarstFullscreenClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = karst_fullscreen_finalize;
  for (size_t i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_widget_class_add_binding (widget_class, keys[i].key, keys[i].modifiers, pass_to_owner, "s",
                                  keys[i].action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F11, 0, "window.close", NULL);

  g_type_ensure (KARST_TYPE_SCREEN);
  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("fullscreen"));
  gtk_widget_class_bind_template_child (widget_class, KarstFullscreen, toasts);
  gtk_widget_class_bind_template_child (widget_class, KarstFullscreen, screen);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
karst_fullscreen_init (KarstFullscreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->screen), "none");

  AdwToast *hint = adw_toast_new (_ ("F11 or Escape leaves the full screen"));

  adw_toast_set_timeout (hint, HINT_SECONDS);
  adw_toast_overlay_add_toast (self->toasts, hint);
}

static GtkWindow *
find_open (const GtkWidget *owner)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (KARST_IS_FULLSCREEN (window) && KARST_FULLSCREEN (window)->owner == owner)
        return window;
    }
  return NULL;
}

/* It is not transient for its owner's window, since a window manager may refuse a dialog the full
 * screen. */
static GtkWindow *
open_for (KarstPlayerView *owner)
{
  KarstPlayer *player = karst_player_view_get_player (owner);
  GtkWindow *parent = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (owner)));
  KarstFullscreen *self =
      g_object_new (KARST_TYPE_FULLSCREEN, "title", gtk_window_get_title (parent), NULL);
  GdkMonitor *monitor = gdk_display_get_monitor_at_surface (
      gtk_widget_get_display (GTK_WIDGET (parent)), gtk_native_get_surface (GTK_NATIVE (parent)));
  GdkRectangle area;

  g_object_set (self->screen, "player", player, NULL);
  g_set_weak_pointer (&self->owner, GTK_WIDGET (owner));
  karst_follow (player, "notify::active", on_active_changed, self);
  if (monitor != NULL)
    {
      gdk_monitor_get_geometry (monitor, &area);
      gtk_window_set_default_size (GTK_WINDOW (self), area.width, area.height);
      gtk_window_fullscreen_on_monitor (GTK_WINDOW (self), monitor);
    }
  else
    gtk_window_fullscreen (GTK_WINDOW (self));
  return GTK_WINDOW (self);
}

void
karst_fullscreen_present (KarstPlayerView *owner)
{
  GtkWindow *window = find_open (GTK_WIDGET (owner));

  gtk_window_present (window != NULL ? window : open_for (owner));
}
