/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Where the ticks' T-states go, by symbol. They are counted only while the page is on show. */

#pragma once

#include "app/play/player-view.h"

#define KARST_TYPE_TIME_PAGE (karst_time_page_get_type ())
G_DECLARE_FINAL_TYPE (KarstTimePage, karst_time_page, KARST, TIME_PAGE, KarstPlayerView)

GtkWidget *karst_time_page_new (KarstPlayer *player);
