/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A level's whole ring as a picture. Where there is the height, it is folded into strips, one under
 * another, and so is larger.
 *
 * Properties: "level", an index; and "least-strips", the fewest that are worth drawing. */

#pragma once

#include <gtk/gtk.h>

#include "app/editor.h"

#define KARST_TYPE_LEVEL_PICTURE (karst_level_picture_get_type ())
G_DECLARE_FINAL_TYPE (KarstLevelPicture, karst_level_picture, KARST, LEVEL_PICTURE, GtkWidget)

/* Call it once, before the picture is shown. */
void karst_level_picture_set_editor (KarstLevelPicture *self, KarstEditor *editor);
