/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/play/player-view.h"

typedef struct
{
  KarstPlayer *player;
} KarstPlayerViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (KarstPlayerView, karst_player_view, GTK_TYPE_WIDGET)

enum
{
  PROP_PLAYER = 1,
};

KarstPlayer *
karst_player_view_get_player (gpointer self)
{
  const KarstPlayerViewPrivate *priv =
      karst_player_view_get_instance_private (KARST_PLAYER_VIEW (self));

  return priv->player;
}

void
karst_player_view_refresh (gpointer self)
{
  const KarstPlayerViewClass *klass = KARST_PLAYER_VIEW_GET_CLASS (self);

  if (klass->refresh != NULL && gtk_widget_get_mapped (self))
    klass->refresh (self, karst_player_view_get_player (self));
}

static void
set_player (KarstPlayerView *self, KarstPlayer *player)
{
  KarstPlayerViewPrivate *priv = karst_player_view_get_instance_private (self);
  const KarstPlayerViewClass *klass = KARST_PLAYER_VIEW_GET_CLASS (self);

  if (player == priv->player)
    return;
  g_return_if_fail (priv->player == NULL);

  priv->player = g_object_ref (player);
  g_signal_connect_object (player, "readings", G_CALLBACK (karst_player_view_refresh), self,
                           G_CONNECT_SWAPPED);
  if (klass->attach != NULL)
    klass->attach (self, player);
}

static void
karst_player_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (karst_player_view_parent_class)->map (widget);
  karst_player_view_refresh (widget);
}

static void
karst_player_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_PLAYER)
    g_value_set_object (value, karst_player_view_get_player (object));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
karst_player_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_PLAYER)
    set_player (KARST_PLAYER_VIEW (object), g_value_get_object (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
karst_player_view_dispose (GObject *object)
{
  GtkWidget *child = NULL;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);
  G_OBJECT_CLASS (karst_player_view_parent_class)->dispose (object);
}

static void
karst_player_view_finalize (GObject *object)
{
  KarstPlayerViewPrivate *priv =
      karst_player_view_get_instance_private (KARST_PLAYER_VIEW (object));

  g_clear_object (&priv->player);
  G_OBJECT_CLASS (karst_player_view_parent_class)->finalize (object);
}

static void
karst_player_view_class_init (KarstPlayerViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = karst_player_view_get_property;
  object_class->set_property = karst_player_view_set_property;
  object_class->dispose = karst_player_view_dispose;
  object_class->finalize = karst_player_view_finalize;
  GTK_WIDGET_CLASS (klass)->map = karst_player_view_map;
  g_object_class_install_property (
      object_class, PROP_PLAYER,
      g_param_spec_object ("player", NULL, NULL, KARST_TYPE_PLAYER,
                           G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void
karst_player_view_init (KarstPlayerView *self)
{
}
