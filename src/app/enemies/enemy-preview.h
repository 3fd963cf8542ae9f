/* SPDX-License-Identifier: GPL-2.0-or-later */

/* An enemy type at work in a small room, by the real rules, while a ship flies past. It runs only
 * while it is on show.
 *
 * Property "step", read-only: the one that the enemy is on, or -1. */

#pragma once

#include <gtk/gtk.h>

#include "app/editor.h"

#define KARST_TYPE_ENEMY_PREVIEW (karst_enemy_preview_get_type ())
G_DECLARE_FINAL_TYPE (KarstEnemyPreview, karst_enemy_preview, KARST, ENEMY_PREVIEW, GtkDrawingArea)

/* Starts afresh, with the type as it is now. */
void karst_enemy_preview_show (KarstEnemyPreview *self, KarstEditor *editor, int type);

bool karst_enemy_preview_is_running (KarstEnemyPreview *self);
