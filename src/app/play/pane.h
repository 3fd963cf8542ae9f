/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The play-test's picture, with its controls and timeline. */

#pragma once

#include <adwaita.h>

#include "app/play/player.h"

#define KARST_TYPE_PANE (karst_pane_get_type ())
G_DECLARE_FINAL_TYPE (KarstPane, karst_pane, KARST, PANE, GtkBox)

/* Also gives @window the "play" actions. Escape gives the focus back to @canvas. */
GtkWidget *karst_pane_new (GtkWidget *window, KarstPlayer *player, GtkWidget *canvas);
