/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A widget that shows something of a play-test. Its "player" property is set once, before it is
 * shown: at construction, or by a binding in its parent's template. */

#pragma once

#include <adwaita.h>

#include "app/play/player.h"

#define KARST_TYPE_PLAYER_VIEW (karst_player_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (KarstPlayerView, karst_player_view, KARST, PLAYER_VIEW, GtkWidget)

/* Each may be NULL. */
struct _KarstPlayerViewClass
{
  GtkWidgetClass parent_class;

  /* The view has been given @player, and may connect to it. */
  void (*attach) (KarstPlayerView *self, KarstPlayer *player);

  /* The view has come on show, or is on show and the player has new readings. */
  void (*refresh) (KarstPlayerView *self, KarstPlayer *player);
};

KarstPlayer *karst_player_view_get_player (gpointer self);

/* Calls the class's refresh(), if the view is on show. */
void karst_player_view_refresh (gpointer self);
