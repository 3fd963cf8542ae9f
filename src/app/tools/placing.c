/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/tools/placing.h"

/* The end of a side that a drag can size resizes the object, and anywhere else moves it. */
static void
drag (const KarstStroke *stroke, KarstLevel *level, KarstObject object)
{
  const KarstBox box = karst_object_bounds (level, object);
  const bool has_width = karst_object_kind_has_width (object.kind);
  const int x = (uint8_t) (stroke->start.column - box.column);
  const int y = stroke->start.row - box.row;
  const bool at_side = x == 0 || x == box.width - 1;
  const bool at_end = y == 0 || y == box.height - 1;

  if (karst_object_kind_has_height (object.kind) && at_end && (at_side || !has_width))
    {
      const KarstCell opposite = { stroke->start.column + (x == 0 ? box.width - 1 : 1 - box.width),
                                   y == 0 ? box.row + box.height - 1 : box.row };
      KarstBox resized = karst_box_between (opposite, stroke->cell);

      if (!has_width)
        resized.column = box.column;
      karst_object_resize (level, stroke->art, object, resized);
    }
  else
    karst_object_move (level, stroke->art, object,
                       (KarstCell){ stroke->cell.column - x, stroke->cell.row - y });
}

static KarstObject
add (KarstStroke *stroke, KarstLevel *level, KarstObjectKind kind)
{
  const char *missing = karst_engine_why_missing (karst_editor_get_engine (stroke->editor),
                                                  karst_object_describe (kind)->feature);

  if (missing != NULL)
    {
      karst_stroke_explain (stroke, missing);
      return KARST_NO_OBJECT;
    }
  return karst_object_add_between (level, stroke->art, kind,
                                   karst_brush_get_object_type (stroke->brush), stroke->start,
                                   stroke->cell, &stroke->error);
}

void
karst_stroke_place (KarstStroke *stroke, KarstLevel *level, KarstObject grabbed,
                    KarstObjectKind kind)
{
  KarstObject object = grabbed;

  if (grabbed.kind == KARST_OBJECT_NONE || stroke->shift)
    object = add (stroke, level, kind);
  else if (karst_stroke_has_moved (stroke))
    drag (stroke, level, grabbed);

  if (object.kind == KARST_OBJECT_NONE)
    return;
  stroke->marks = karst_region_box (karst_object_bounds (level, object));
  if (!stroke->is_preview)
    karst_selection_set_object (karst_editor_get_selection (stroke->editor), object);
}
