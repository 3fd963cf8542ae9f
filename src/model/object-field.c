/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/object-field.h"

#define HAS(field) (1U << KARST_FIELD_##field)

bool
karst_object_has_field (KarstObjectKind kind, KarstField field)
{
  static const guint fields[KARST_N_OBJECT_KINDS] = {
    [KARST_OBJECT_COURT] = HAS (COLUMN) | HAS (ROW) | HAS (WIDTH) | HAS (HEIGHT),
    [KARST_OBJECT_LADDER] = HAS (COLUMN) | HAS (ROW) | HAS (HEIGHT),
    [KARST_OBJECT_DECOR] = HAS (COLUMN) | HAS (ROW) | HAS (TYPE),
    [KARST_OBJECT_STATION] = HAS (COLUMN) | HAS (ALTITUDE),
    [KARST_OBJECT_DOCK] = HAS (COLUMN) | HAS (ROW),
    [KARST_OBJECT_WORKER] = HAS (COLUMN) | HAS (ROW),
    [KARST_OBJECT_ENEMY] = HAS (COLUMN) | HAS (ALTITUDE) | HAS (HEADING_RIGHT) | HAS (HEADING_DOWN),
  };

  return fields[kind] & (1U << field);
}

int
karst_object_get_field (const KarstLevel *level, KarstObject object, KarstField field)
{
  const KarstBox box = karst_object_bounds (level, object);

  switch (field)
    {
    case KARST_FIELD_COLUMN:
      return box.column;
    case KARST_FIELD_ROW:
      return box.row;
    case KARST_FIELD_WIDTH:
      return box.width;
    case KARST_FIELD_HEIGHT:
      return box.height;
    case KARST_FIELD_ALTITUDE:
      return object.kind == KARST_OBJECT_ENEMY ? level->enemies[object.index].altitude
                                               : level->station.altitude;
    case KARST_FIELD_TYPE:
      return level->decor[object.index].type;
    case KARST_FIELD_HEADING_RIGHT:
      return level->enemies[object.index].heading_right;
    default:
      return level->enemies[object.index].heading_down;
    }
}

void
karst_object_set_field (KarstLevel *level, const KarstArt *art, KarstObject object,
                        KarstField field, int value)
{
  const KarstBox box = karst_object_bounds (level, object);

  switch (field)
    {
    case KARST_FIELD_COLUMN:
      karst_object_move (level, art, object, (KarstCell){ value, box.row });
      break;
    case KARST_FIELD_ROW:
      karst_object_move (level, art, object, (KarstCell){ box.column, value });
      break;
    case KARST_FIELD_WIDTH:
      karst_object_resize (level, art, object,
                           (KarstBox){ box.column, box.row, value, box.height });
      break;
    case KARST_FIELD_HEIGHT:
      karst_object_resize (level, art, object, (KarstBox){ box.column, box.row, box.width, value });
      break;
    case KARST_FIELD_ALTITUDE:
      if (object.kind == KARST_OBJECT_ENEMY)
        level->enemies[object.index].altitude = (uint8_t) CLAMP (value, 0, KARST_MAX_ALTITUDE);
      else
        level->station.altitude = (uint8_t) CLAMP (value, 0, KARST_MAX_ALTITUDE);
      break;
    case KARST_FIELD_TYPE:
      level->decor[object.index].type = (uint8_t) MAX (0, MIN (value, art->n_decor_types - 1));
      break;
    case KARST_FIELD_HEADING_RIGHT:
      level->enemies[object.index].heading_right = value != 0;
      break;
    default:
      level->enemies[object.index].heading_down = value != 0;
    }
}
