/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/drawing.h"

#include <stdlib.h>
#include <string.h>

/* An ellipse is this many pixels smaller than its box, which keeps the smallest ones round. */
#define ELLIPSE_INSET 0.25

static const KarstCell sides[] = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } };

/* Whether @pixel is part of the shape that @box bounds. */
typedef bool (*Shape) (KarstBox box, KarstCell pixel);

static KarstDrawing *
copy_drawing (const KarstDrawing *drawing)
{
  return g_memdup2 (drawing, sizeof *drawing);
}

G_DEFINE_BOXED_TYPE (KarstDrawing, karst_drawing, copy_drawing, g_free)

static KarstCell
add (KarstCell a, KarstCell b)
{
  return (KarstCell){ a.column + b.column, a.row + b.row };
}

static bool
in_rectangle (KarstBox box, KarstCell pixel)
{
  return pixel.column >= box.column && pixel.column < box.column + box.width && pixel.row >= box.row
         && pixel.row < box.row + box.height;
}

KarstDrawing
karst_drawing_blank (int width, int height, uint8_t attribute)
{
  return (KarstDrawing){ .width = width, .height = height, .usual = attribute };
}

bool
karst_drawing_equal (const KarstDrawing *a, const KarstDrawing *b)
{
  return memcmp (a, b, sizeof *a) == 0;
}

KarstBox
karst_drawing_bounds (const KarstDrawing *drawing)
{
  return (KarstBox){ 0, 0, drawing->width, drawing->height };
}

bool
karst_drawing_has (const KarstDrawing *drawing, KarstCell pixel)
{
  return in_rectangle (karst_drawing_bounds (drawing), pixel);
}

KarstBox
karst_drawing_clip (const KarstDrawing *drawing, KarstBox box)
{
  const int left = MAX (box.column, 0), right = MIN (box.column + box.width, drawing->width);
  const int top = MAX (box.row, 0), bottom = MIN (box.row + box.height, drawing->height);

  if (left >= right || top >= bottom)
    return (KarstBox){ 0 };
  return (KarstBox){ left, top, right - left, bottom - top };
}

bool
karst_drawing_get (const KarstDrawing *drawing, KarstCell pixel)
{
  return karst_drawing_has (drawing, pixel)
         && drawing->lines[pixel.row][pixel.column / 8] & (0x80 >> pixel.column % 8);
}

void
karst_drawing_set (KarstDrawing *drawing, KarstCell pixel, bool ink)
{
  if (karst_drawing_has (drawing, pixel) && karst_drawing_get (drawing, pixel) != ink)
    drawing->lines[pixel.row][pixel.column / 8] ^= 0x80 >> pixel.column % 8;
}

uint8_t
karst_drawing_attribute (const KarstDrawing *drawing, KarstCell pixel)
{
  return karst_cell_attribute (karst_drawing_get_colour (drawing, pixel), (uint8_t) drawing->usual);
}

KarstCellColour
karst_drawing_get_colour (const KarstDrawing *drawing, KarstCell pixel)
{
  return drawing->colours[pixel.row / KARST_TILE_SIZE][pixel.column / KARST_TILE_SIZE];
}

void
karst_drawing_set_colour (KarstDrawing *drawing, KarstCell pixel, KarstCellColour colour)
{
  if (karst_drawing_has (drawing, pixel))
    drawing->colours[pixel.row / KARST_TILE_SIZE][pixel.column / KARST_TILE_SIZE] = colour;
}

static bool
is_on_cells (int x, int y)
{
  return x % KARST_TILE_SIZE == 0 && y % KARST_TILE_SIZE == 0;
}

KarstDrawing
karst_drawing_crop (const KarstDrawing *drawing, KarstBox box)
{
  KarstDrawing part = karst_drawing_blank (box.width, box.height, (uint8_t) drawing->usual);

  karst_drawing_put (&part, drawing, (KarstCell){ -box.column, -box.row });
  for (int y = 0; y < box.height; y += KARST_TILE_SIZE)
    for (int x = 0; x < box.width; x += KARST_TILE_SIZE)
      karst_drawing_set_colour (
          &part, (KarstCell){ x, y },
          karst_drawing_get_colour (drawing, (KarstCell){ box.column + x, box.row + y }));
  part.has_colours = drawing->has_colours && is_on_cells (box.column, box.row)
                     && is_on_cells (box.width, box.height);
  return part;
}

void
karst_drawing_put (KarstDrawing *drawing, const KarstDrawing *part, KarstCell corner)
{
  const bool takes_colours =
      drawing->has_colours && part->has_colours && is_on_cells (corner.column, corner.row);

  for (KarstCell pixel = { 0, 0 }; pixel.row < part->height; pixel.row++)
    for (pixel.column = 0; pixel.column < part->width; pixel.column++)
      {
        karst_drawing_set (drawing, add (corner, pixel), karst_drawing_get (part, pixel));
        if (takes_colours && is_on_cells (pixel.column, pixel.row))
          karst_drawing_set_colour (drawing, add (corner, pixel),
                                    karst_drawing_get_colour (part, pixel));
      }
}

void
karst_drawing_line (KarstDrawing *drawing, KarstCell from, KarstCell to, bool ink)
{
  for (int step = 0; step <= karst_line_steps (from, to); step++)
    karst_drawing_set (drawing, karst_line_cell (from, to, step), ink);
}

static bool
in_ellipse (KarstBox box, KarstCell pixel)
{
  /* In half pixels from the centre. */
  const int dx = abs (2 * (pixel.column - box.column) + 1 - box.width);
  const int dy = abs (2 * (pixel.row - box.row) + 1 - box.height);
  const double u = dx / (box.width - ELLIPSE_INSET), v = dy / (box.height - ELLIPSE_INSET);
  const bool on_axis = dx <= 1 || dy <= 1;

  return in_rectangle (box, pixel) && (on_axis || u * u + v * v <= 1);
}

static bool
touches_outside (Shape shape, KarstBox box, KarstCell pixel)
{
  for (size_t i = 0; i < G_N_ELEMENTS (sides); i++)
    if (!shape (box, add (pixel, sides[i])))
      return true;
  return false;
}

static void
draw_shape (KarstDrawing *drawing, Shape shape, KarstBox box, bool filled, bool ink)
{
  for (KarstCell pixel = { 0, 0 }; pixel.row < drawing->height; pixel.row++)
    for (pixel.column = 0; pixel.column < drawing->width; pixel.column++)
      if (shape (box, pixel) && (filled || touches_outside (shape, box, pixel)))
        karst_drawing_set (drawing, pixel, ink);
}

void
karst_drawing_rectangle (KarstDrawing *drawing, KarstBox box, bool filled, bool ink)
{
  draw_shape (drawing, in_rectangle, box, filled, ink);
}

void
karst_drawing_ellipse (KarstDrawing *drawing, KarstBox box, bool filled, bool ink)
{
  draw_shape (drawing, in_ellipse, box, filled, ink);
}

void
karst_drawing_flood (KarstDrawing *drawing, KarstCell pixel, bool ink)
{
  g_autoptr (GArray) waiting = g_array_new (FALSE, FALSE, sizeof (KarstCell));

  g_array_append_val (waiting, pixel);
  while (waiting->len > 0)
    {
      const KarstCell next = g_array_index (waiting, KarstCell, waiting->len - 1);

      g_array_set_size (waiting, waiting->len - 1);
      if (!karst_drawing_has (drawing, next) || karst_drawing_get (drawing, next) == ink)
        continue;

      karst_drawing_set (drawing, next, ink);
      for (size_t i = 0; i < G_N_ELEMENTS (sides); i++)
        {
          const KarstCell neighbour = add (next, sides[i]);

          g_array_append_val (waiting, neighbour);
        }
    }
}

/* Where the pixel at @x, @y comes from, before that is wrapped round the edges. */
static KarstCell
find_source (KarstTransform transform, int x, int y)
{
  switch (transform)
    {
    case KARST_TRANSFORM_FLIP_X:
      return (KarstCell){ -1 - x, y };
    case KARST_TRANSFORM_FLIP_Y:
      return (KarstCell){ x, -1 - y };
    case KARST_TRANSFORM_ROTATE:
      return (KarstCell){ y, -1 - x };
    case KARST_TRANSFORM_INVERT:
    case KARST_TRANSFORM_CLEAR:
      return (KarstCell){ x, y };
    case KARST_TRANSFORM_LEFT:
      return (KarstCell){ x + 1, y };
    case KARST_TRANSFORM_RIGHT:
      return (KarstCell){ x - 1, y };
    case KARST_TRANSFORM_UP:
      return (KarstCell){ x, y + 1 };
    case KARST_TRANSFORM_DOWN:
      return (KarstCell){ x, y - 1 };
    case KARST_N_TRANSFORMS:
      break;
    }
  g_assert_not_reached ();
}

static KarstCell
wrap (const KarstDrawing *drawing, KarstCell pixel)
{
  return (KarstCell){ (pixel.column + drawing->width) % drawing->width,
                      (pixel.row + drawing->height) % drawing->height };
}

void
karst_drawing_transform (KarstDrawing *drawing, KarstTransform transform)
{
  const KarstDrawing before = *drawing;

  g_return_if_fail (transform != KARST_TRANSFORM_ROTATE || drawing->width == drawing->height);

  for (KarstCell pixel = { 0, 0 }; pixel.row < drawing->height; pixel.row++)
    for (pixel.column = 0; pixel.column < drawing->width; pixel.column++)
      {
        const KarstCell source = wrap (drawing, find_source (transform, pixel.column, pixel.row));
        const bool was_ink = karst_drawing_get (&before, source);
        const bool is_middle = pixel.column % KARST_TILE_SIZE == KARST_TILE_SIZE / 2
                               && pixel.row % KARST_TILE_SIZE == KARST_TILE_SIZE / 2;

        karst_drawing_set (drawing, pixel,
                           transform == KARST_TRANSFORM_INVERT
                               ? !was_ink
                               : was_ink && transform != KARST_TRANSFORM_CLEAR);
        if (is_middle) /* which a shift by one pixel leaves in its cell */
          karst_drawing_set_colour (drawing, pixel, karst_drawing_get_colour (&before, source));
      }
}
