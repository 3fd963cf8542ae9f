/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The machine's memory, in hexadecimal. On a 128K, any bank can be shown at $C000. */

#pragma once

#include "app/play/player-view.h"

#define KARST_TYPE_MEMORY_PAGE (karst_memory_page_get_type ())
G_DECLARE_FINAL_TYPE (KarstMemoryPage, karst_memory_page, KARST, MEMORY_PAGE, KarstPlayerView)

GtkWidget *karst_memory_page_new (KarstPlayer *player);
