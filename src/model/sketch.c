/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/sketch.h"

#include <glib/gi18n.h>

#include "base/error.h"

static KarstCell
corner_of (KarstBox box)
{
  return (KarstCell){ box.column, box.row };
}

bool
karst_sketch_has_selection (const KarstSketch *sketch)
{
  return sketch->selection.width > 0;
}

void
karst_sketch_select (KarstSketch *sketch, KarstBox box)
{
  sketch->selection = karst_drawing_clip (&sketch->drawing, box);
  sketch->floats = false;
}

KarstBox
karst_sketch_get_scope (const KarstSketch *sketch)
{
  return karst_sketch_has_selection (sketch)
             ? karst_drawing_clip (&sketch->drawing, sketch->selection)
             : karst_drawing_bounds (&sketch->drawing);
}

static void
settle_part (KarstSketch *sketch, const KarstDrawing *part)
{
  karst_sketch_select (sketch, sketch->selection);
  karst_drawing_put (&sketch->drawing, part, corner_of (karst_sketch_get_scope (sketch)));
}

void
karst_sketch_paint (KarstSketch *sketch, const KarstDrawing *drawing)
{
  const KarstDrawing part = karst_drawing_crop (drawing, karst_sketch_get_scope (sketch));

  settle_part (sketch, &part);
}

void
karst_sketch_recolour (KarstSketch *sketch, KarstBox box, uint8_t mask, KarstCellColour wanted)
{
  KarstDrawing *drawing = &sketch->drawing;
  const KarstBox scope = karst_sketch_get_scope (sketch);

  karst_sketch_select (sketch, sketch->selection);
  box = karst_drawing_clip (drawing, box);
  for (KarstCell pixel = corner_of (box); pixel.row < box.row + box.height; pixel.row++)
    for (pixel.column = box.column; pixel.column < box.column + box.width; pixel.column++)
      if (drawing->has_colours && karst_box_has (scope, pixel))
        karst_drawing_set_colour (drawing, pixel,
                                  karst_cell_recolour (karst_drawing_get_colour (drawing, pixel),
                                                       (uint8_t) drawing->usual, mask, wanted));
}

KarstDrawing
karst_sketch_copy (const KarstSketch *sketch)
{
  return karst_drawing_crop (&sketch->drawing, karst_sketch_get_scope (sketch));
}

static void
show_floating (KarstSketch *sketch)
{
  sketch->drawing = sketch->covered;
  karst_drawing_put (&sketch->drawing, &sketch->floating, corner_of (sketch->selection));
}

static void
lift (KarstSketch *sketch)
{
  sketch->selection = karst_sketch_get_scope (sketch);
  sketch->floats = true;
  sketch->floating = karst_sketch_copy (sketch);
  sketch->covered = sketch->drawing;
  karst_drawing_rectangle (&sketch->covered, sketch->selection, true, false);
}

void
karst_sketch_move (KarstSketch *sketch, int dx, int dy, bool leave_copy)
{
  KarstBox *box = &sketch->selection;

  if (!sketch->floats)
    lift (sketch);
  if (leave_copy)
    sketch->covered = sketch->drawing;

  box->column = CLAMP (box->column + dx, 1 - box->width, sketch->drawing.width - 1);
  box->row = CLAMP (box->row + dy, 1 - box->height, sketch->drawing.height - 1);
  show_floating (sketch);
}

gboolean
karst_sketch_transform (KarstSketch *sketch, KarstTransform transform, GError **error)
{
  KarstDrawing part = sketch->floats ? sketch->floating : karst_sketch_copy (sketch);

  if (transform == KARST_TRANSFORM_ROTATE && part.width != part.height)
    return karst_fail (error, KARST_ERROR_UNSUPPORTED, _ ("Only a square picture can be rotated"));

  karst_drawing_transform (&part, transform);
  if (!sketch->floats)
    settle_part (sketch, &part);
  else if (transform == KARST_TRANSFORM_CLEAR)
    {
      sketch->drawing = sketch->covered;
      karst_sketch_select (sketch, (KarstBox){ 0 });
    }
  else
    {
      sketch->floating = part;
      show_floating (sketch);
    }
  return TRUE;
}

gboolean
karst_sketch_check_room (const KarstSketch *sketch, int width, int height, GError **error)
{
  if (width > sketch->drawing.width || height > sketch->drawing.height)
    return karst_fail (error, KARST_ERROR_LIMIT,
                       _ ("The copy is %d×%d pixels, and there is room for %d×%d"), width, height,
                       sketch->drawing.width, sketch->drawing.height);
  return TRUE;
}

gboolean
karst_sketch_paste (KarstSketch *sketch, const KarstDrawing *part, KarstCell corner, GError **error)
{
  const KarstDrawing *drawing = &sketch->drawing;

  if (!karst_sketch_check_room (sketch, part->width, part->height, error))
    return FALSE;

  sketch->selection = (KarstBox){ CLAMP (corner.column, 0, drawing->width - part->width),
                                  CLAMP (corner.row, 0, drawing->height - part->height),
                                  part->width, part->height };
  sketch->floats = true;
  sketch->floating = *part;
  sketch->covered = *drawing;
  show_floating (sketch);
  return TRUE;
}
