/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The art as pixels. */

#pragma once

#include "model/drawing.h"
#include "render/pixels.h"

KarstPixels *karst_render_drawing (const KarstDrawing *drawing);

/* An image from elsewhere, no larger than a drawing, as ink and paper. Its paper is what is
 * see-through, or else its colour nearest to the paper of @attribute; the rest is ink. */
KarstDrawing karst_trace_pixels (const KarstPixels *pixels, uint8_t attribute);

/* Lets the ink of @other show faintly through the paper of @drawing, whose picture @pixels is. */
void karst_render_onion_skin (KarstPixels *pixels, const KarstDrawing *drawing,
                              const KarstDrawing *other);
