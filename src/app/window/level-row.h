/* SPDX-License-Identifier: GPL-2.0-or-later */

/* One level in the Game view: its name and its whole ring as a picture. It is dragged onto another
 * row to take that one's place. */

#pragma once

#include <gtk/gtk.h>

#include "app/window/level-list.h"
#include "app/window/parts.h"

#define KARST_TYPE_LEVEL_ROW (karst_level_row_get_type ())
G_DECLARE_FINAL_TYPE (KarstLevelRow, karst_level_row, KARST, LEVEL_ROW, GtkListBoxRow)

GtkWidget *karst_level_row_new (KarstLevelItem *item, const KarstParts *parts);
