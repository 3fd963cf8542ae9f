/* SPDX-License-Identifier: GPL-2.0-or-later */

#pragma once

#include "app/play/player-view.h"

/* Gives @window the "play" actions, which work @view's player and open their dialogs over it. */
void karst_play_actions_install (GtkWidget *window, KarstPlayerView *view);
