/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A hot spot in a list: its number on the map, cause, place and deaths. A click plays one of them.
 */

#pragma once

#include <gtk/gtk.h>

#include "simulation/findings.h"

#define KARST_TYPE_HOT_SPOT_ROW (karst_hot_spot_row_get_type ())
G_DECLARE_FINAL_TYPE (KarstHotSpotRow, karst_hot_spot_row, KARST, HOT_SPOT_ROW, GtkListBoxRow)

GtkWidget *karst_hot_spot_row_new (int index);

/* It hides if @findings is NULL, or lacks its hot spot. */
void karst_hot_spot_row_show (KarstHotSpotRow *self, const KarstFindings *findings);
