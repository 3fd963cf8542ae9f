/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The tools that add, move and resize objects. */

#include <glib/gi18n.h>

#include "app/tools/tool.h"
#include "model/ladder.h"

static void
finish (KarstStroke *stroke, const KarstLevel *level, KarstObject object)
{
  if (object.kind == KARST_OBJECT_NONE)
    return;
  stroke->marks = karst_region_box (karst_object_bounds (level, object));
  if (stroke->is_preview)
    return;
  karst_editor_set_selection (stroke->editor, NULL);
  karst_editor_select_object (stroke->editor, object);
}

/* A court's corner or a ladder's end resizes it; anywhere else moves it. */
static void
drag (KarstStroke *stroke, KarstLevel *level, KarstObject object)
{
  const KarstBox box = karst_object_bounds (level, object);
  const int x = (uint8_t) (stroke->start.column - box.column), y = stroke->start.row - box.row;
  const bool at_side = x == 0 || x == box.width - 1, at_end = y == 0 || y == box.height - 1;
  const KarstCell opposite = { stroke->start.column + (x == 0 ? box.width - 1 : 1 - box.width),
                               y == 0 ? box.row + box.height - 1 : box.row };
  KarstBox resized = karst_box_between (opposite, stroke->cell);

  if (karst_line_steps (stroke->start, stroke->cell) == 0)
    return;
  if (object.kind == KARST_OBJECT_LADDER && at_end)
    {
      resized.column = box.column;
      karst_object_resize (level, stroke->art, object, resized);
    }
  else if (object.kind == KARST_OBJECT_COURT && at_side && at_end)
    karst_object_resize (level, stroke->art, object, resized);
  else
    karst_object_move (level, stroke->art, object,
                       (KarstCell){ stroke->cell.column - x, stroke->cell.row - y });
}

static KarstObject
add (KarstStroke *stroke, KarstLevel *level, KarstObjectKind kind)
{
  static const KarstFeature features[KARST_N_OBJECT_KINDS] = {
    [KARST_OBJECT_COURT] = KARST_FEATURE_COURT,   [KARST_OBJECT_LADDER] = KARST_FEATURE_LADDERS,
    [KARST_OBJECT_DECOR] = KARST_FEATURE_DECOR,   [KARST_OBJECT_STATION] = KARST_FEATURE_STATION,
    [KARST_OBJECT_DOCK] = KARST_FEATURE_COURT,    [KARST_OBJECT_WORKER] = KARST_FEATURE_WORKERS,
    [KARST_OBJECT_ENEMY] = KARST_FEATURE_ENEMIES,
  };
  const bool is_drawn_out = kind == KARST_OBJECT_COURT || kind == KARST_OBJECT_LADDER;
  const KarstCell start = stroke->start, cell = stroke->cell;

  if (!karst_stroke_needs (stroke, features[kind]))
    return KARST_NO_OBJECT;

  const KarstBox box = kind == KARST_OBJECT_LADDER
                           ? karst_ladder_snap (level, karst_art_tile_set (stroke->art, level),
                                                start.column, start.row, cell.row)
                           : karst_box_between (start, cell);
  const KarstObject object =
      karst_object_add (level, stroke->art, kind, is_drawn_out ? start : cell, &stroke->error);

  if (object.kind == KARST_OBJECT_DECOR)
    level->decor[object.index].type = stroke->state->decor_type;
  if (object.kind != KARST_OBJECT_NONE && is_drawn_out && karst_line_steps (start, cell) > 0)
    {
      karst_object_resize (level, stroke->art, object, box);
      if (kind == KARST_OBJECT_COURT)
        {
          const KarstBox court = karst_object_bounds (level, object);

          karst_object_move (
              level, stroke->art, (KarstObject){ KARST_OBJECT_DOCK, 0 },
              (KarstCell){ court.column + court.width / 2 - 1, court.row + court.height - 3 });
        }
    }
  return object;
}

/* Shift adds even where something stands already. */
static void
place (KarstStroke *stroke, KarstLevel *level, KarstObjectKind kind)
{
  KarstObject object = karst_object_at (level, stroke->start);

  if (object.kind == KARST_OBJECT_NONE || stroke->shift
      || (kind == KARST_OBJECT_LADDER && object.kind != kind))
    object = add (stroke, level, kind);
  else
    drag (stroke, level, object);
  finish (stroke, level, object);
}

static void
apply_ladder (KarstStroke *stroke, KarstLevel *level)
{
  place (stroke, level, KARST_OBJECT_LADDER);
}

static void
apply_object (KarstStroke *stroke, KarstLevel *level)
{
  place (stroke, level, stroke->state->object_kind);
}

const KarstTool karst_tool_ladder = { "ladder", N_ ("Ladder"), KARST_LAYER_OBJECTS, 0,
                                      apply_ladder };
const KarstTool karst_tool_object = { "object", N_ ("Object"), KARST_LAYER_OBJECTS, 0,
                                      apply_object };
