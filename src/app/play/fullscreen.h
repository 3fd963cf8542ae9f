/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A window that is nothing but the game, over a whole monitor. It closes when the play-test ends.
 */

#pragma once

#include <adwaita.h>

#include "app/play/player-view.h"

#define KARST_TYPE_FULLSCREEN (karst_fullscreen_get_type ())
G_DECLARE_FINAL_TYPE (KarstFullscreen, karst_fullscreen, KARST, FULLSCREEN, GtkWindow)

/* Shows @owner's game on @owner's monitor. Its keys activate actions on @owner. */
void karst_fullscreen_present (KarstPlayerView *owner);
