/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The level's replays: save the present run, or watch or delete a saved one. */

#pragma once

#include <adwaita.h>

#include "app/play/player.h"

#define KARST_TYPE_REPLAYS (karst_replays_get_type ())
G_DECLARE_FINAL_TYPE (KarstReplays, karst_replays, KARST, REPLAYS, GtkPopover)

GtkWidget *karst_replays_new (KarstPlayer *player);

/* Saves @script as a replay of the level at @index, and tells the user. */
void karst_replays_keep (KarstEditor *editor, const char *name, int index,
                         const KarstScript *script);
