/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The machine's memory, in hexadecimal. */

#pragma once

#include <adwaita.h>

#include "app/play/player.h"

#define KARST_TYPE_MEMORY_PAGE (karst_memory_page_get_type ())
G_DECLARE_FINAL_TYPE (KarstMemoryPage, karst_memory_page, KARST, MEMORY_PAGE, GtkBox)

GtkWidget *karst_memory_page_new (KarstPlayer *player);
