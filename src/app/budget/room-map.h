/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A machine's memory as a picture, in which each thing's area is its size. There is a band for
 * code, working memory, art, levels and what is free, and each band is cut into its parts. */

#pragma once

#include <gtk/gtk.h>

#include "target/budget.h"

#define KARST_TYPE_ROOM_MAP (karst_room_map_get_type ())
G_DECLARE_FINAL_TYPE (KarstRoomMap, karst_room_map, KARST, ROOM_MAP, GtkWidget)

void karst_room_map_set_room (KarstRoomMap *self, const KarstRoom *room);
