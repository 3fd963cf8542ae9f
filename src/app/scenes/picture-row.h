/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A row for one of the game's whole-screen pictures: to take from a file, to draw, or to remove. */

#pragma once

#include <adwaita.h>

#include "app/editor.h"

#define KARST_TYPE_PICTURE_ROW (karst_picture_row_get_type ())
G_DECLARE_FINAL_TYPE (KarstPictureRow, karst_picture_row, KARST, PICTURE_ROW, AdwActionRow)

GtkWidget *karst_picture_row_new (KarstEditor *editor, KarstScreenKind kind);
