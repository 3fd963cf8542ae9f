/* SPDX-License-Identifier: GPL-2.0-or-later */

/* One picture, enlarged, to draw on. A stroke sets pixels to the opposite of the first one, and the
 * right button clears. */

#pragma once

#include "app/panels/bank-grid.h"

#define KARST_TYPE_PIXEL_EDITOR (karst_pixel_editor_get_type ())
G_DECLARE_FINAL_TYPE (KarstPixelEditor, karst_pixel_editor, KARST, PIXEL_EDITOR, GtkDrawingArea)

void karst_pixel_editor_show (KarstPixelEditor *self, KarstEditor *editor, KarstPictureRef ref);
void karst_pixel_editor_set_fills (KarstPixelEditor *self, bool fills);

/* "left", "right", "up", "down", "flip-x", "flip-y", "rotate", "invert" or "clear". */
void karst_pixel_editor_transform (KarstPixelEditor *self, const char *how);
