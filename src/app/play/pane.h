/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The play-test's picture, with its controls and timeline. Its action "pane.leave", which Escape
 * activates, pauses the game and goes back to editing. */

#pragma once

#include "app/play/player-view.h"

#define KARST_TYPE_PANE (karst_pane_get_type ())
G_DECLARE_FINAL_TYPE (KarstPane, karst_pane, KARST, PANE, KarstPlayerView)

/* Also gives @window the "play" actions. Editing goes on in @canvas. */
GtkWidget *karst_pane_new (GtkWidget *window, KarstPlayer *player, GtkWidget *canvas);
