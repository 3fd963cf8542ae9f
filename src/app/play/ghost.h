/* SPDX-License-Identifier: GPL-2.0-or-later */

#pragma once

#include "app/canvas/canvas.h"
#include "app/play/player.h"

/* Shows the play-test on the map: the screen's frame, the player, the trail and the fuel's range.
 * The canvas follows the frame, and the editor the level. */
void karst_ghost_install (KarstPlayer *player, KarstCanvas *canvas);
