/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The Game view: a page for each thing that belongs to the whole game, and beside them the memory
 * that it all takes. */

#pragma once

#include "app/window/parts.h"

#define KARST_TYPE_GAME_VIEW (karst_game_view_get_type ())
G_DECLARE_FINAL_TYPE (KarstGameView, karst_game_view, KARST, GAME_VIEW, AdwBin)

GtkWidget *karst_game_view_new (const KarstParts *parts);
