/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The easel's sketch, as large as fits, to draw on. The arrows move a cursor; Space and Enter are
 * its button, and with Control its right button.
 *
 * Properties: "easel"; and the read-only "position", a text that says which pixel
 * is under the cursor and how large the selection is. */

#pragma once

#include <gtk/gtk.h>

#include "app/art/easel.h"

#define KARST_TYPE_PIXEL_EDITOR (karst_pixel_editor_get_type ())
G_DECLARE_FINAL_TYPE (KarstPixelEditor, karst_pixel_editor, KARST, PIXEL_EDITOR, GtkDrawingArea)

/* The middle of a pixel, in the widget. */
graphene_point_t karst_pixel_editor_locate (KarstPixelEditor *self, KarstCell pixel);

/* In by a @step of 1, or out by -1, about the mouse if it is there. */
void karst_pixel_editor_zoom (KarstPixelEditor *self, int step);
