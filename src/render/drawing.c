/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "render/drawing.h"

#include <stdlib.h>

#include "render/level.h"
#include "render/screen.h"

#define ONION_SKIN_OPACITY 80
#define HALF_OPAQUE        0x80000000
#define SAME_COLOUR        48 /* the distance within which two colours count as one */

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

static int
get_distance (KarstColour a, KarstColour b)
{
  int sum = 0;

  for (int shift = 0; shift < 24; shift += 8)
    sum += abs ((int) (a >> shift & 0xFF) - (int) (b >> shift & 0xFF));
  return sum;
}

/* 0 where some of the image is see-through. An image that is all ink keeps the attribute's. */
static KarstColour
find_paper (const KarstPixels *pixels, uint8_t attribute)
{
  const KarstColour paper = karst_attribute_paper (attribute);
  KarstColour nearest = pixels->data[0];
  bool is_plain = true;

  for (int i = 0; i < pixels->width * pixels->height; i++)
    {
      if (pixels->data[i] < HALF_OPAQUE)
        return 0;
      is_plain = is_plain && get_distance (pixels->data[i], pixels->data[0]) <= SAME_COLOUR;
      if (get_distance (pixels->data[i], paper) < get_distance (nearest, paper))
        nearest = pixels->data[i];
    }
  return is_plain ? paper : nearest;
}

KarstDrawing
karst_trace_pixels (const KarstPixels *pixels, uint8_t attribute)
{
  const KarstColour paper = find_paper (pixels, attribute);
  KarstDrawing drawing = karst_drawing_blank (pixels->width, pixels->height, attribute);

  for (KarstCell pixel = { 0, 0 }; pixel.row < pixels->height; pixel.row++)
    for (pixel.column = 0; pixel.column < pixels->width; pixel.column++)
      {
        const KarstColour colour = pixels->data[pixel.row * pixels->width + pixel.column];

        karst_drawing_set (&drawing, pixel,
                           paper == 0 ? colour >= HALF_OPAQUE
                                      : get_distance (colour, paper) > SAME_COLOUR);
      }
  return drawing;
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
