/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/tools/placing.h"

#include <glib/gi18n.h>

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

static const char *
why_not_added (const KarstStroke *stroke, KarstObjectKind kind)
{
  if (karst_object_count_types (stroke->art, kind) == 0)
    return _ ("That has no picture yet; add one in the Art view");
  return karst_engine_why_missing (
      karst_editor_get_engine (stroke->editor),
      karst_object_type_feature (kind, karst_brush_get_object_type (stroke->brush)));
}

static bool
has_tiles (const KarstLevel *level, KarstBox box)
{
  for (int row = box.row; row < box.row + box.height; row++)
    for (int column = box.column; column < box.column + box.width; column++)
      if (level->map[row][(uint8_t) column] != 0)
        return true;
  return false;
}

/* A shut door is the tiles under it, so one in open air would bar nothing. */
static void
furnish_door (KarstLevel *level, const KarstArt *art, KarstObject door)
{
  const KarstBox box = karst_object_bounds (level, door);
  const uint8_t tile = karst_tile_set_find (karst_art_tile_set (art, level), KARST_BEHAVIOUR_SOLID);

  if (has_tiles (level, box))
    return;
  for (int row = box.row; row < box.row + box.height; row++)
    for (int column = box.column; column < box.column + box.width; column++)
      level->map[row][(uint8_t) column] = tile;
}

static KarstObject
add (KarstStroke *stroke, KarstLevel *level, KarstObjectKind kind)
{
  const char *refusal = why_not_added (stroke, kind);

  if (refusal != NULL)
    {
      karst_stroke_explain (stroke, refusal);
      return KARST_NO_OBJECT;
    }
  if (karst_object_limit (kind) == 1 && karst_object_count (level, kind) == 1
      && !karst_object_describe (kind)->is_permanent)
    {
      g_autofree char *news = g_strdup_printf (
          _ ("%s: a level holds only one, so it has moved here"), karst_object_kind_title (kind));

      karst_stroke_explain (stroke, news);
    }
  return karst_object_add_between (level, stroke->art, kind,
                                   karst_brush_get_object_type (stroke->brush), stroke->start,
                                   stroke->cell, stroke->error == NULL ? &stroke->error : NULL);
}

void
karst_stroke_place (KarstStroke *stroke, KarstLevel *level, KarstObject grabbed,
                    KarstObjectKind kind)
{
  KarstSelection *selection = karst_editor_get_selection (stroke->editor);
  const bool adds = grabbed.kind == KARST_OBJECT_NONE || stroke->shift;
  const KarstObject object = adds ? add (stroke, level, kind) : grabbed;

  if (object.kind == KARST_OBJECT_NONE)
    return;
  if (adds && kind == KARST_OBJECT_DOOR)
    furnish_door (level, stroke->art, object);
  if (!adds && karst_stroke_has_moved (stroke))
    drag (stroke, level, object);
  stroke->marks = karst_region_box (karst_object_extent (level, stroke->art, object));
  if (stroke->is_preview)
    return;

  karst_selection_set_object (selection, object);
  if (!adds)
    karst_selection_inspect (selection);
}
