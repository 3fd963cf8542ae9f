/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The Spectrum's picture, at the largest whole zoom that fits. While it has the focus, the keyboard
 * is the Spectrum's. */

#pragma once

#include <adwaita.h>

#include "app/play/player.h"

#define KARST_TYPE_SCREEN (karst_screen_get_type ())
G_DECLARE_FINAL_TYPE (KarstScreen, karst_screen, KARST, SCREEN, GtkDrawingArea)

void karst_screen_set_player (KarstScreen *self, KarstPlayer *player);
void karst_screen_show_probes (KarstScreen *self, bool shown);
