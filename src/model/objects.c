/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/objects.h"

/* From the foot of a box that was dragged out to its part's row. */
#define PART_RISE 3

static bool
is_on (const KarstLevel *level, const KarstArt *art, KarstObject object, KarstCell cell)
{
  const KarstBox box = karst_object_extent (level, art, object);
  const KarstBox inside = { box.column + 1, box.row + 1, box.width - 2, box.height - 2 };
  const bool is_hollow = karst_object_describe (object.kind)->look == KARST_SHOWN_AS_OUTLINE;

  return karst_box_has (box, cell) && !(is_hollow && karst_box_has (inside, cell));
}

KarstObject
karst_object_at (const KarstLevel *level, const KarstArt *art, KarstCell cell)
{
  KarstObject found = KARST_NO_OBJECT;

  for (KarstObject object = KARST_NO_OBJECT; karst_object_next (level, &object);)
    if (is_on (level, art, object, cell))
      found = object;
  return found;
}

void
karst_object_paint (KarstLevel *level, const KarstTileSet *set, KarstObject object)
{
  const KarstObjectTiles *tiles = karst_object_describe (object.kind)->tiles;

  if (tiles != NULL)
    tiles->paint (level, set, object.index);
}

static void
unpaint (KarstLevel *level, const KarstTileSet *set, KarstObject object)
{
  const KarstObjectTiles *tiles = karst_object_describe (object.kind)->tiles;

  if (tiles != NULL)
    tiles->unpaint (level, set, object.index);
}

static void
move_with_part (KarstLevel *level, KarstObject object, KarstCell cell)
{
  const KarstObject part = karst_object_get_part (object);
  const KarstBox before = karst_object_bounds (level, object);

  karst_object_move_record (level, object, cell);
  if (part.kind == KARST_OBJECT_NONE)
    return;

  const KarstBox after = karst_object_bounds (level, object);
  const KarstBox box = karst_object_bounds (level, part);

  karst_object_move_record (
      level, part,
      (KarstCell){ box.column + after.column - before.column, box.row + after.row - before.row });
}

static void
draw_out (KarstLevel *level, KarstObject object, KarstBox wanted)
{
  const KarstObject part = karst_object_get_part (object);

  karst_object_resize_record (level, object, wanted);
  if (part.kind == KARST_OBJECT_NONE)
    return;

  const KarstBox box = karst_object_bounds (level, object);

  karst_object_move_record (
      level, part,
      (KarstCell){ box.column + (box.width - karst_object_bounds (level, part).width) / 2,
                   box.row + box.height - PART_RISE });
}

KarstObject
karst_object_add_between (KarstLevel *level, const KarstArt *art, KarstObjectKind kind, int type,
                          KarstCell from, KarstCell to, GError **error)
{
  const KarstTileSet *set = karst_art_tile_set (art, level);
  const KarstObjectTiles *tiles = karst_object_describe (kind)->tiles;
  const KarstObject object = karst_object_append (level, kind, error);

  if (object.kind == KARST_OBJECT_NONE)
    return object;

  karst_object_store_type (level, object, type);
  if (tiles != NULL)
    draw_out (level, object, tiles->snap (level, set, from, to));
  else if (karst_object_kind_has_height (kind) && karst_line_steps (from, to) > 0)
    draw_out (level, object, karst_box_between (from, to));
  else
    move_with_part (level, object, to);
  karst_object_paint (level, set, object);
  return object;
}

KarstObject
karst_object_add (KarstLevel *level, const KarstArt *art, KarstObjectKind kind, KarstCell cell,
                  GError **error)
{
  return karst_object_add_between (level, art, kind, 0, cell, cell, error);
}

KarstObject
karst_object_copy (KarstLevel *level, const KarstLevel *source, KarstObject object, KarstCell cell,
                   GError **error)
{
  const KarstObject twin = karst_object_append (level, object.kind, error);

  if (twin.kind != KARST_OBJECT_NONE)
    {
      karst_object_copy_record (level, twin, source, object);
      move_with_part (level, twin, cell);
    }
  return twin;
}

void
karst_object_move (KarstLevel *level, const KarstArt *art, KarstObject object, KarstCell cell)
{
  const KarstTileSet *set = karst_art_tile_set (art, level);

  unpaint (level, set, object);
  move_with_part (level, object, cell);
  karst_object_paint (level, set, object);
}

void
karst_object_resize (KarstLevel *level, const KarstArt *art, KarstObject object, KarstBox box)
{
  const KarstTileSet *set = karst_art_tile_set (art, level);

  unpaint (level, set, object);
  karst_object_resize_record (level, object, box);
  karst_object_paint (level, set, object);
}

void
karst_object_set_field (KarstLevel *level, const KarstArt *art, KarstObject object,
                        const KarstField *field, int value)
{
  const KarstBox box = karst_object_bounds (level, object);

  switch (field->role)
    {
    case KARST_ROLE_COLUMN:
      karst_object_move (level, art, object, (KarstCell){ value, box.row });
      break;
    case KARST_ROLE_ROW:
      karst_object_move (level, art, object, (KarstCell){ box.column, value });
      break;
    case KARST_ROLE_WIDTH:
      karst_object_resize (level, art, object,
                           (KarstBox){ box.column, box.row, value, box.height });
      break;
    case KARST_ROLE_HEIGHT:
      karst_object_resize (level, art, object, (KarstBox){ box.column, box.row, box.width, value });
      break;
    case KARST_ROLE_BOTTOM:
      karst_object_resize (level, art, object,
                           (KarstBox){ box.column, box.row, box.width, value - box.row });
      break;
    case KARST_ROLE_TYPE:
      karst_object_store_field (
          level, object, field,
          MAX (0, MIN (value, karst_object_count_types (art, object.kind) - 1)));
      break;
    case KARST_ROLE_ALTITUDE:
    case KARST_ROLE_RIGHTWARD:
    case KARST_ROLE_DOWNWARD:
    case KARST_ROLE_EXTRA:
    case KARST_ROLE_NUMBER:
    case KARST_ROLE_SWITCH:
    case KARST_ROLE_CHOICE:
    case KARST_ROLE_TEXT:
      karst_object_store_field (level, object, field, CLAMP (value, field->min, field->max));
      karst_fields_tidy (karst_object_describe (object.kind)->fields,
                         karst_object_record (level, object));
    }
}

void
karst_object_remove (KarstLevel *level, const KarstArt *art, KarstObject object)
{
  if (karst_object_describe (object.kind)->is_permanent)
    return;
  unpaint (level, karst_art_tile_set (art, level), object);
  karst_object_remove_record (level, object);
}
