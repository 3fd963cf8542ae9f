/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/object-record.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "model/list.h"

/* Like strchr(), this serves readers and writers alike. */
static uint8_t *
find_count (const KarstLevel *level, KarstObjectKind kind)
{
  return (uint8_t *) level + karst_object_describe (kind)->count;
}

void *
karst_object_record (const KarstLevel *level, KarstObject object)
{
  const KarstObjectDescriptor *descriptor = karst_object_describe (object.kind);

  return (uint8_t *) level + descriptor->records + object.index * descriptor->record_size;
}

int
karst_object_count (const KarstLevel *level, KarstObjectKind kind)
{
  return kind == KARST_OBJECT_NONE ? 0 : *find_count (level, kind);
}

bool
karst_object_exists (const KarstLevel *level, KarstObject object)
{
  return object.index < karst_object_count (level, object.kind);
}

bool
karst_object_equal (KarstObject a, KarstObject b)
{
  return a.kind == b.kind && a.index == b.index;
}

bool
karst_object_next (const KarstLevel *level, KarstObject *object)
{
  for (object->index++; object->kind < KARST_N_OBJECT_KINDS; object->kind++, object->index = 0)
    if (karst_object_exists (level, *object))
      return true;
  *object = KARST_NO_OBJECT;
  return false;
}

KarstObject
karst_object_get_whole (KarstObject object)
{
  const KarstObjectKind whole = karst_object_describe (object.kind)->whole;

  return whole != KARST_OBJECT_NONE ? (KarstObject){ whole, object.index } : object;
}

KarstObject
karst_object_get_part (KarstObject object)
{
  const KarstObjectKind part = karst_object_describe (object.kind)->part;

  return part != KARST_OBJECT_NONE ? (KarstObject){ part, object.index } : KARST_NO_OBJECT;
}

int
karst_object_get_field (const KarstLevel *level, KarstObject object, const KarstField *field)
{
  return karst_field_get (field, karst_object_record (level, object));
}

void
karst_object_store_field (KarstLevel *level, KarstObject object, const KarstField *field, int value)
{
  karst_field_store (field, karst_object_record (level, object), value);
}

static int
get_role (const KarstLevel *level, KarstObject object, KarstFieldRole role, int absent)
{
  const KarstField *field = karst_object_find_field (object.kind, role);

  return field != NULL ? karst_object_get_field (level, object, field) : absent;
}

/* Takes the nearest value that the field can have. Does nothing if the kind has no such field. */
static void
store_role (KarstLevel *level, KarstObject object, KarstFieldRole role, int value)
{
  const KarstField *field = karst_object_find_field (object.kind, role);

  if (field != NULL)
    karst_object_store_field (level, object, field, CLAMP (value, field->min, field->max));
}

void
karst_object_get_range (const KarstLevel *level, KarstObject object, const KarstField *field,
                        int *min, int *max)
{
  const int row = get_role (level, object, KARST_ROLE_ROW, 0);

  *min = field->role == KARST_ROLE_BOTTOM ? row + 1 : field->min;
  *max = field->role == KARST_ROLE_HEIGHT ? MIN (field->max, KARST_ROWS - row) : field->max;
}

int
karst_object_get_type (const KarstLevel *level, KarstObject object)
{
  const KarstObjectTypes *types = karst_object_describe (object.kind)->types;

  return types != NULL ? types->get (karst_object_record (level, object))
                       : get_role (level, object, KARST_ROLE_TYPE, 0);
}

void
karst_object_store_type (KarstLevel *level, KarstObject object, int type)
{
  const KarstObjectDescriptor *descriptor = karst_object_describe (object.kind);

  if (descriptor->types != NULL)
    descriptor->types->set (karst_object_record (level, object), type);
  store_role (level, object, KARST_ROLE_TYPE, type);
  karst_fields_tidy (descriptor->fields, karst_object_record (level, object));
}

int
karst_object_get_top (const KarstLevel *level, KarstObject object)
{
  return get_role (level, object, KARST_ROLE_ALTITUDE,
                   get_role (level, object, KARST_ROLE_ROW, 0) * KARST_TILE_SIZE);
}

KarstBox
karst_object_bounds (const KarstLevel *level, KarstObject object)
{
  const KarstObjectDescriptor *descriptor = karst_object_describe (object.kind);
  const int row =
      MIN ((karst_object_get_top (level, object) + descriptor->row_rounding) / KARST_TILE_SIZE,
           KARST_ROWS - descriptor->height);
  const int height = get_role (level, object, KARST_ROLE_HEIGHT, descriptor->height);

  return (KarstBox){
    .column = get_role (level, object, KARST_ROLE_COLUMN, 0),
    .row = row,
    .width = get_role (level, object, KARST_ROLE_WIDTH, descriptor->width),
    .height = get_role (level, object, KARST_ROLE_BOTTOM, row + height) - row,
  };
}

bool
karst_object_find_picture (const KarstLevel *level, const KarstArt *art, KarstObject object,
                           KarstPlacedPicture *placed)
{
  const KarstObjectLook look = karst_object_describe (object.kind)->look;
  const KarstBox box = karst_object_bounds (level, object);

  if (!karst_object_kind_picture (art, object.kind, karst_object_get_type (level, object),
                                  &placed->ref))
    return false;

  const int height = karst_picture_shape (art, placed->ref).height;
  const int top = karst_object_get_top (level, object);

  placed->is_mirrored = placed->ref.bank == KARST_BANK_ENEMIES
                        && art->enemy_types[placed->ref.index].mirrored
                        && !get_role (level, object, KARST_ROLE_RIGHTWARD, true);
  placed->column = box.column;
  placed->top = box.row * KARST_TILE_SIZE;
  if (look == KARST_SHOWN_AS_BADGE)
    {
      placed->column += box.width / 2;
      placed->top += box.height / 2 * KARST_TILE_SIZE;
    }
  else if (look == KARST_SHOWN_AS_CREATURE)
    placed->top = MIN (top, KARST_ROWS * KARST_TILE_SIZE - height);
  else if (look == KARST_SHOWN_AS_PLAYER)
    placed->top = height > KARST_TILE_SIZE ? MAX (box.row - 1, 0) * KARST_TILE_SIZE : top;
  return true;
}

KarstBox
karst_object_extent (const KarstLevel *level, const KarstArt *art, KarstObject object)
{
  const KarstObjectDescriptor *descriptor = karst_object_describe (object.kind);
  KarstPlacedPicture placed;

  if (descriptor->look == KARST_SHOWN_AS_BADGE
      || !karst_object_find_picture (level, art, object, &placed))
    return karst_object_bounds (level, object);

  const KarstPictureShape shape = karst_picture_shape (art, placed.ref);

  return (KarstBox){ placed.column, (placed.top + descriptor->row_rounding) / KARST_TILE_SIZE,
                     shape.width / KARST_TILE_SIZE, shape.height / KARST_TILE_SIZE };
}

static void
store_usual_values (KarstLevel *level, KarstObject object)
{
  karst_fields_reset (karst_object_describe (object.kind)->fields,
                      karst_object_record (level, object));
}

KarstObject
karst_object_append (KarstLevel *level, KarstObjectKind kind, GError **error)
{
  const int limit = karst_object_limit (kind);
  const KarstObject object = { kind, karst_object_count (level, kind) };
  const KarstObject whole = karst_object_get_whole (object);

  if (object.index == 1 && limit == 1)
    return (KarstObject){ kind, 0 };
  if (object.index == limit)
    {
      g_set_error (error, KARST_ERROR, KARST_ERROR_LIMIT,
                   /* Translators: the first is a kind of object, such as “Worker”. */
                   _ ("%s: a level holds at most %d; delete one first"),
                   karst_object_kind_title (kind), limit);
      return KARST_NO_OBJECT;
    }

  ++*find_count (level, kind);
  store_usual_values (level, whole);
  store_usual_values (level, karst_object_get_part (whole));
  return object;
}

void
karst_object_copy_record (KarstLevel *level, KarstObject object, const KarstLevel *source,
                          KarstObject model)
{
  memmove (karst_object_record (level, object), karst_object_record (source, model),
           karst_object_describe (object.kind)->record_size);
}

void
karst_object_move_record (KarstLevel *level, KarstObject object, KarstCell cell)
{
  const KarstBox box = karst_object_bounds (level, object);
  const KarstField *row_field = karst_object_find_field (object.kind, KARST_ROLE_ROW);
  const int lowest = KARST_ROWS - karst_object_describe (object.kind)->rows_below - box.height;
  const int row = CLAMP (cell.row, row_field != NULL ? row_field->min : 0, lowest);
  const int top = karst_object_get_top (level, object) + (row - box.row) * KARST_TILE_SIZE;

  store_role (level, object, KARST_ROLE_COLUMN, (uint8_t) cell.column);
  store_role (level, object, KARST_ROLE_ROW, row);
  store_role (level, object, KARST_ROLE_BOTTOM, row + box.height);
  store_role (level, object, KARST_ROLE_ALTITUDE, top);
}

void
karst_object_resize_record (KarstLevel *level, KarstObject object, KarstBox box)
{
  /* Each end that has a field of its own stops by itself, and does not push the other. */
  if (karst_object_find_field (object.kind, KARST_ROLE_BOTTOM) != NULL)
    {
      store_role (level, object, KARST_ROLE_ROW, box.row);
      store_role (level, object, KARST_ROLE_BOTTOM,
                  MAX (box.row + box.height, get_role (level, object, KARST_ROLE_ROW, 0) + 1));
    }
  store_role (level, object, KARST_ROLE_WIDTH, box.width);
  store_role (level, object, KARST_ROLE_HEIGHT, box.height);
  karst_object_move_record (level, object, (KarstCell){ box.column, box.row });
}

void
karst_object_remove_record (KarstLevel *level, KarstObject object)
{
  karst_list_remove_sized (karst_object_record (level, (KarstObject){ object.kind, 0 }),
                           karst_object_describe (object.kind)->record_size,
                           find_count (level, object.kind), object.index);
}
