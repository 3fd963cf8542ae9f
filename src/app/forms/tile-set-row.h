/* SPDX-License-Identifier: GPL-2.0-or-later */

/* One place in the list of tile sets, with all that can be done to the set there. It hides while
 * the project has no such set.
 *
 * Signal "refused" (const char *reason): an edit could not be made. */

#pragma once

#include <gtk/gtk.h>

#include "app/editor.h"

#define KARST_TYPE_TILE_SET_ROW (karst_tile_set_row_get_type ())
G_DECLARE_FINAL_TYPE (KarstTileSetRow, karst_tile_set_row, KARST, TILE_SET_ROW, GtkBox)

GtkWidget *karst_tile_set_row_new (KarstEditor *editor, int index);
