/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The art as pixels. */

#pragma once

#include "model/drawing.h"
#include "render/pixels.h"

KarstPixels *karst_render_drawing (const KarstDrawing *drawing);

/* Lets the ink of @other show faintly through the paper of @drawing, whose picture @pixels is. */
void karst_render_onion_skin (KarstPixels *pixels, const KarstDrawing *drawing,
                              const KarstDrawing *other);
