/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The engine's variables, which can be changed while paused, and the condition to pause on. */

#pragma once

#include "app/play/player-view.h"

#define KARST_TYPE_WATCHES_PAGE (karst_watches_page_get_type ())
G_DECLARE_FINAL_TYPE (KarstWatchesPage, karst_watches_page, KARST, WATCHES_PAGE, KarstPlayerView)

GtkWidget *karst_watches_page_new (KarstPlayer *player);
