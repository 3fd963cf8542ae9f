/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A row for typing one passage, which says in place what the game could not show of it. A level's
 * passage is that of the current level. */

#pragma once

#include <adwaita.h>

#include "app/editor.h"

#define KARST_TYPE_PASSAGE_ROW (karst_passage_row_get_type ())
G_DECLARE_FINAL_TYPE (KarstPassageRow, karst_passage_row, KARST, PASSAGE_ROW, AdwPreferencesRow)

/* @number is as in model/passage.h. */
GtkWidget *karst_passage_row_new (KarstEditor *editor, int number);
