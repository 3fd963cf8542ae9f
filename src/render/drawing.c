/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "render/drawing.h"

#include "render/level.h"
#include "render/screen.h"

#define ONION_SKIN_OPACITY 80

KarstPixels *
karst_render_drawing (const KarstDrawing *drawing)
{
  KarstPixels *pixels = karst_pixels_new (drawing->width, drawing->height);

  for (KarstCell pixel = { 0, 0 }; pixel.row < drawing->height; pixel.row++)
    for (pixel.column = 0; pixel.column < drawing->width; pixel.column++)
      {
        const uint8_t attribute = karst_drawing_attribute (drawing, pixel);

        *karst_pixels_at (pixels, pixel.column, pixel.row) =
            karst_drawing_get (drawing, pixel) ? karst_attribute_ink (attribute)
                                               : karst_attribute_paper (attribute);
      }
  return pixels;
}

void
karst_render_onion_skin (KarstPixels *pixels, const KarstDrawing *drawing,
                         const KarstDrawing *other)
{
  for (KarstCell pixel = { 0, 0 }; pixel.row < drawing->height; pixel.row++)
    for (pixel.column = 0; pixel.column < drawing->width; pixel.column++)
      if (karst_drawing_get (other, pixel) && !karst_drawing_get (drawing, pixel))
        {
          KarstColour *colour = karst_pixels_at (pixels, pixel.column, pixel.row);

          *colour = karst_colour_mix (*colour,
                                      karst_attribute_ink (karst_drawing_attribute (other, pixel)),
                                      ONION_SKIN_OPACITY);
        }
}
