/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A drawing with a selection: what the pixel tools work on.
 *
 * Pixels that have been moved or pasted float. They are part of the drawing, but what they cover is
 * remembered, and shows again if they move on. Any other edit settles them where they are. */

#pragma once

#include <glib.h>

#include "model/drawing.h"

typedef struct
{
  KarstDrawing drawing;
  KarstBox selection; /* its width is 0 if there is none; it overhangs only while it floats */
  bool floats;
  KarstDrawing floating;
  KarstDrawing covered; /* the drawing without the floating pixels */
} KarstSketch;

bool karst_sketch_has_selection (const KarstSketch *sketch);
/* Selects the part of @box that is in the drawing, which may be nothing. */
void karst_sketch_select (KarstSketch *sketch, KarstBox box);

/* The functions below act on the selection, or on the whole drawing while there is none. */

/* Which that is. */
KarstBox karst_sketch_get_scope (const KarstSketch *sketch);
/* Takes the pixels of @drawing, which is of the sketch's size. */
void karst_sketch_paint (KarstSketch *sketch, const KarstDrawing *drawing);
/* Changes each cell that has a pixel both there and in @box, as karst_cell_recolour() does. */
void karst_sketch_recolour (KarstSketch *sketch, KarstBox box, uint8_t mask,
                            KarstCellColour wanted);
/* Moves the pixels, but never right out of the drawing. They leave paper behind, or a copy. */
void karst_sketch_move (KarstSketch *sketch, int dx, int dy, bool leave_copy);
/* Fails to rotate what is not square. Clearing floating pixels uncovers what is under them. */
gboolean karst_sketch_transform (KarstSketch *sketch, KarstTransform transform, GError **error);
KarstDrawing karst_sketch_copy (const KarstSketch *sketch);

/* Fails if pixels of this size are too large to paste. */
gboolean karst_sketch_check_room (const KarstSketch *sketch, int width, int height, GError **error);
/* Floats @part as near to @corner as it fits. */
gboolean karst_sketch_paste (KarstSketch *sketch, const KarstDrawing *part, KarstCell corner,
                             GError **error);
