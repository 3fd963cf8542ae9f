/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A row that says how the game fits one machine, and how long it loads there. */

#pragma once

#include <gtk/gtk.h>

#include "app/panels/checker.h"

#define KARST_TYPE_ROOM_ROW (karst_room_row_get_type ())
G_DECLARE_FINAL_TYPE (KarstRoomRow, karst_room_row, KARST, ROOM_ROW, GtkListBoxRow)

/* Gives @list a row for each KarstModel, in order. They follow @checker's findings. */
void karst_room_rows_add (GtkListBox *list, KarstChecker *checker);
