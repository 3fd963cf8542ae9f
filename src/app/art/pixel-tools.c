/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/art/pixel-tools.h"

#include <glib/gi18n.h>
#include <stdlib.h>

static KarstCell
get_start (const KarstPixelStroke *stroke)
{
  return stroke->path[0];
}

static KarstCell
get_end (const KarstPixelStroke *stroke)
{
  return stroke->path[stroke->length - 1];
}

/* The end of a stroke that is held to a diagonal. */
static KarstCell
get_diagonal_end (const KarstPixelStroke *stroke)
{
  const KarstCell start = get_start (stroke), end = get_end (stroke);
  const int steps = karst_line_steps (start, end);

  return (KarstCell){ start.column + (end.column < start.column ? -steps : steps),
                      start.row + (end.row < start.row ? -steps : steps) };
}

static KarstCell
get_line_end (const KarstPixelStroke *stroke)
{
  const KarstCell start = get_start (stroke), end = get_end (stroke);
  const int dx = abs (end.column - start.column), dy = abs (end.row - start.row);

  if (!stroke->regular)
    return end;
  if (dx > 2 * dy)
    return (KarstCell){ end.column, start.row };
  if (dy > 2 * dx)
    return (KarstCell){ start.column, end.row };
  return get_diagonal_end (stroke);
}

static KarstBox
get_box (const KarstPixelStroke *stroke)
{
  return karst_box_between (get_start (stroke),
                            stroke->regular ? get_diagonal_end (stroke) : get_end (stroke));
}

static bool
starts_on_paper (const KarstSketch *sketch, const KarstPixelStroke *stroke)
{
  return !karst_drawing_get (&sketch->drawing, get_start (stroke));
}

static void
apply_pencil (KarstSketch *sketch, const KarstPixelStroke *stroke)
{
  const bool ink = !stroke->secondary && starts_on_paper (sketch, stroke);
  KarstDrawing drawing = sketch->drawing;

  for (int i = 0; i < stroke->length; i++)
    karst_drawing_line (&drawing, stroke->path[MAX (i - 1, 0)], stroke->path[i], ink);
  karst_sketch_paint (sketch, &drawing);
}

static void
apply_line (KarstSketch *sketch, const KarstPixelStroke *stroke)
{
  KarstDrawing drawing = sketch->drawing;

  karst_drawing_line (&drawing, get_start (stroke), get_line_end (stroke), !stroke->secondary);
  karst_sketch_paint (sketch, &drawing);
}

static void
apply_rectangle (KarstSketch *sketch, const KarstPixelStroke *stroke)
{
  KarstDrawing drawing = sketch->drawing;

  karst_drawing_rectangle (&drawing, get_box (stroke), stroke->filled, !stroke->secondary);
  karst_sketch_paint (sketch, &drawing);
}

static void
apply_ellipse (KarstSketch *sketch, const KarstPixelStroke *stroke)
{
  KarstDrawing drawing = sketch->drawing;

  karst_drawing_ellipse (&drawing, get_box (stroke), stroke->filled, !stroke->secondary);
  karst_sketch_paint (sketch, &drawing);
}

static void
apply_fill (KarstSketch *sketch, const KarstPixelStroke *stroke)
{
  KarstDrawing drawing = sketch->drawing;

  karst_drawing_flood (&drawing, get_start (stroke),
                       !stroke->secondary && starts_on_paper (sketch, stroke));
  karst_sketch_paint (sketch, &drawing);
}

static void
apply_colour (KarstSketch *sketch, const KarstPixelStroke *stroke)
{
  const KarstCellColour colour = stroke->secondary ? KARST_FOLLOWS_LEVEL : stroke->colour;

  for (int i = 0; i < stroke->length; i++)
    {
      const KarstCell from = stroke->path[MAX (i - 1, 0)], to = stroke->path[i];

      for (int step = 0; step <= karst_line_steps (from, to); step++)
        {
          const KarstCell pixel = karst_line_cell (from, to, step);

          karst_sketch_recolour (sketch, karst_box_between (pixel, pixel), KARST_MAX_ATTRIBUTE,
                                 colour);
        }
    }
}

static void
apply_move (KarstSketch *sketch, const KarstPixelStroke *stroke)
{
  const KarstCell start = get_start (stroke), end = get_line_end (stroke);

  if (stroke->length > 1)
    karst_sketch_move (sketch, end.column - start.column, end.row - start.row, stroke->secondary);
}

static void
apply_select (KarstSketch *sketch, const KarstPixelStroke *stroke)
{
  if (stroke->length == 1)
    karst_sketch_select (sketch, (KarstBox){ 0 });
  else if (karst_box_has (sketch->selection, get_start (stroke)))
    apply_move (sketch, stroke);
  else
    karst_sketch_select (sketch, get_box (stroke));
}

const KarstPixelTool karst_pixel_tools[] = {
  { "pencil", N_ ("Pencil"), "karst-pencil-symbolic", "b",
    N_ ("Start on paper to draw, and on ink to rub out"), .apply = apply_pencil },
  { "line", N_ ("Line"), "karst-line-symbolic", "l",
    N_ ("Shift keeps it straight; the right button rubs out"), .apply = apply_line },
  { "rectangle", N_ ("Rectangle"), "karst-rectangle-symbolic", "u",
    N_ ("Shift makes a square; the right button rubs out"), apply_rectangle, .can_fill = true },
  { "ellipse", N_ ("Ellipse"), "karst-ellipse-symbolic", "e",
    N_ ("Shift makes a circle; the right button rubs out"), apply_ellipse, .can_fill = true },
  { "fill", N_ ("Fill"), "karst-fill-symbolic", "f", N_ ("Turns paper to ink, and ink to paper"),
    .apply = apply_fill },
  { "colour", N_ ("Colour Cells"), "karst-colour-symbolic", "c",
    N_ ("Choose colours below, then paint; the right button gives the level’s"), apply_colour,
    .colours = true },
  { "select", N_ ("Select"), "karst-select-symbolic", "r",
    N_ ("Drag a selection to move it; a click drops it"), apply_select, .selects = true },
  { "move", N_ ("Move"), "karst-move-symbolic", "m", N_ ("Ctrl leaves a copy behind"), apply_move,
    .selects = true },
  {},
};

const KarstPixelTool *
karst_pixel_tool_find (const char *id)
{
  for (const KarstPixelTool *tool = karst_pixel_tools; tool->id != NULL; tool++)
    if (g_strcmp0 (tool->id, id) == 0)
      return tool;
  return NULL;
}
