/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/tiled/objects.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/tiled/tree.h"
#include "model/object-record.h"

#define COVER_TYPE "overlay"
#define COVER_SIZE (2 * KARST_TILE_SIZE)
#define NO_PIECE   (-1)

/* To Tiled, "type" by itself is the kind. */
static char *
name_property (KarstObjectKind kind, const KarstField *field)
{
  return field->role == KARST_ROLE_TYPE
             ? g_strconcat (karst_object_kind_id (kind), "_", field->id, NULL)
             : g_strdup (field->id);
}

/* In pixels. */
static JsonObject *
add_object (JsonObject *layer, const char *type, int x, int y, int width, int height)
{
  JsonObject *object = karst_tiled_add_item (layer, "objects");

  json_object_set_int_member (
      object, "id", json_array_get_length (json_object_get_array_member (layer, "objects")));
  json_object_set_string_member (object, "type", type);
  json_object_set_boolean_member (object, "visible", TRUE);
  json_object_set_int_member (object, "x", x);
  json_object_set_int_member (object, "y", y);
  json_object_set_int_member (object, "width", width);
  json_object_set_int_member (object, "height", height);
  return object;
}

static void
write_field (JsonObject *json, KarstObjectKind kind, const KarstField *field, const void *record)
{
  g_autofree char *name = name_property (kind, field);

  if (field->role == KARST_ROLE_TEXT)
    karst_tiled_add_text (json, name, karst_field_get_text (field, record));
  else if (karst_field_has_names (field))
    karst_tiled_add_text (json, name, field->choices[karst_field_get (field, record)].id);
  else if (karst_field_is_switch (field))
    karst_tiled_add_bool (json, name, karst_field_get (field, record));
  else if (field->role != KARST_ROLE_EXTRA || karst_field_get (field, record) != 0)
    karst_tiled_add_int (json, name, karst_field_get (field, record));
}

/* What has an altitude is a line of cells there, whatever its picture covers. */
static void
write_object (JsonObject *layer, const KarstLevel *level, KarstObject object)
{
  const KarstBox box = karst_object_bounds (level, object);
  const bool has_altitude = karst_object_find_field (object.kind, KARST_ROLE_ALTITUDE) != NULL;
  JsonObject *json =
      add_object (layer, karst_object_kind_id (object.kind), box.column * KARST_TILE_SIZE,
                  karst_object_get_top (level, object), box.width * KARST_TILE_SIZE,
                  (has_altitude ? 1 : box.height) * KARST_TILE_SIZE);

  for (const KarstField *field = karst_object_describe (object.kind)->fields; field->id != NULL;
       field++)
    if (!karst_field_is_geometry (field)
        && karst_field_applies (field, karst_object_record (level, object)))
      write_field (json, object.kind, field, karst_object_record (level, object));
}

static void
write_cover (JsonObject *layer, int column, int row, uint16_t word)
{
  JsonObject *json =
      add_object (layer, COVER_TYPE, column * COVER_SIZE, row * COVER_SIZE, COVER_SIZE, COVER_SIZE);

  karst_tiled_add_int (json, "piece",
                       word == KARST_OVERLAY_BLANK ? NO_PIECE : word & KARST_OVERLAY_NUMBER_MASK);
  karst_tiled_add_bool (json, "flip_x", word & KARST_OVERLAY_FLIP_X);
  karst_tiled_add_bool (json, "flip_y", word & KARST_OVERLAY_FLIP_Y);
}

void
karst_tiled_write_objects (JsonObject *map, const KarstLevel *level)
{
  JsonObject *layer = karst_tiled_add_layer (map, "objectgroup", "objects");
  JsonArray *objects = json_array_new ();

  json_object_set_array_member (layer, "objects", objects);
  for (KarstObject object = KARST_NO_OBJECT; karst_object_next (level, &object);)
    write_object (layer, level, object);
  for (int row = 0; row < KARST_OVERLAY_ROWS; row++)
    for (int column = 0; column < KARST_OVERLAY_COLUMNS; column++)
      if (level->overlay[row][column] != KARST_OVERLAY_DERIVED)
        write_cover (layer, column, row, level->overlay[row][column]);
  json_object_set_int_member (map, "nextobjectid", json_array_get_length (objects) + 1);
}

/* The source that has the last word on a property. */
static const KarstJson *
find_source (const KarstTiledObject *object, const char *name)
{
  for (int i = 0; i < object->n_sources; i++)
    {
      g_autofree char *value = karst_tiled_get_property (&object->sources[i], name);

      if (value != NULL)
        return &object->sources[i];
    }
  return &object->sources[0];
}

static int
get_int (const KarstTiledObject *object, const char *name, int min, int max, int absent)
{
  return karst_tiled_get_int (find_source (object, name), name, min, max, absent);
}

static bool
get_bool (const KarstTiledObject *object, const char *name, bool absent)
{
  return karst_tiled_get_bool (find_source (object, name), name, absent);
}

static int
to_cells (int pixels)
{
  return (int) floor ((double) pixels / KARST_TILE_SIZE + 0.5);
}

static void
read_cover (KarstLevel *level, const KarstTiledObject *object, KarstCell cell)
{
  const int piece = get_int (object, "piece", NO_PIECE, KARST_OVERLAY_PIECES - 1, 0);
  const int flips = (get_bool (object, "flip_x", false) ? KARST_OVERLAY_FLIP_X : 0)
                    | (get_bool (object, "flip_y", false) ? KARST_OVERLAY_FLIP_Y : 0);

  level->overlay[cell.row / 2][cell.column / 2] =
      piece == NO_PIECE ? KARST_OVERLAY_BLANK : KARST_OVERLAY_PIECE | piece | flips;
}

static char *
get_text (const KarstTiledObject *object, const char *name)
{
  return karst_tiled_get_property (find_source (object, name), name);
}

static int
get_choice (const KarstTiledObject *object, const KarstField *field)
{
  g_autofree char *text = get_text (object, field->id);
  g_autoptr (GString) names = g_string_new (NULL);

  if (text == NULL)
    return field->usual;
  for (int value = field->min; value <= field->max; value++)
    {
      if (g_ascii_strcasecmp (g_strstrip (text), field->choices[value].id) == 0)
        return value;
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", field->choices[value].id);
    }
  karst_json_fail (&object->sources[0], _ ("“%s” is “%s”, and must be one of: %s"), field->id, text,
                   names->str);
  return field->usual;
}

static void
read_text (const KarstTiledObject *object, const KarstField *field, void *record)
{
  g_autofree char *text = get_text (object, field->id);

  if (text == NULL)
    return;
  if (karst_field_takes_text (field, text))
    karst_field_store_text (field, record, text);
  else
    karst_json_fail (&object->sources[0], _ ("“%s” must be one line of at most %d characters"),
                     field->id, field->max);
}

static int
read_field (const KarstImport *import, const KarstTiledObject *object, KarstCell cell,
            const KarstField *field, const char *name)
{
  const int top = object->y + import->options.origin_row * KARST_TILE_SIZE;

  switch (field->role)
    {
    case KARST_ROLE_COLUMN:
      return cell.column;
    case KARST_ROLE_ROW:
      return cell.row;
    case KARST_ROLE_ALTITUDE:
      return CLAMP (top, field->min, field->max);
    case KARST_ROLE_WIDTH:
      return to_cells (object->width);
    case KARST_ROLE_HEIGHT:
      return to_cells (object->height);
    case KARST_ROLE_BOTTOM:
      return cell.row + to_cells (object->height);
    case KARST_ROLE_TYPE:
    case KARST_ROLE_RIGHTWARD:
    case KARST_ROLE_DOWNWARD:
    case KARST_ROLE_EXTRA:
    case KARST_ROLE_NUMBER:
    case KARST_ROLE_SWITCH:
    case KARST_ROLE_CHOICE:
    case KARST_ROLE_TEXT:
      break;
    }
  if (karst_field_has_names (field))
    return get_choice (object, field);
  return karst_field_is_switch (field) ? get_bool (object, name, field->usual)
                                       : get_int (object, name, field->min, field->max,
                                                  field->is_optional ? 0 : field->usual);
}

static void
read_fields (KarstImport *import, const KarstTiledObject *object, KarstCell cell,
             KarstObject record)
{
  KarstLevel *level = karst_import_get_level (import);

  for (const KarstField *field = karst_object_describe (record.kind)->fields; field->id != NULL;
       field++)
    {
      if (!karst_field_applies (field, karst_object_record (level, record)))
        continue;
      if (field->role == KARST_ROLE_TEXT)
        {
          read_text (object, field, karst_object_record (level, record));
          continue;
        }

      g_autofree char *name = name_property (record.kind, field);
      const int value = read_field (import, object, cell, field, name);
      int min, max;

      karst_object_get_range (level, record, field, &min, &max);
      if (value < min || value > max)
        karst_json_fail (&object->sources[0], _ ("this %s’s %s is %d, and must be from %d to %d"),
                         karst_object_kind_id (record.kind), name, value, min, max);
      else
        karst_object_store_field (level, record, field, value);
    }
}

/* A part shares its whole's record, so whichever of the two comes first makes that. */
static void
read_record (KarstObjectReader *reader, const KarstTiledObject *object, KarstObjectKind kind,
             KarstCell cell)
{
  KarstLevel *level = karst_import_get_level (reader->import);
  const KarstObject record = { kind, reader->counts[kind] };

  if (record.index == karst_object_limit (kind))
    {
      karst_json_fail (&object->sources[0], _ ("a level holds at most %d of “%s”"),
                       karst_object_limit (kind), karst_object_kind_id (kind));
      return;
    }
  if (!karst_object_exists (level, record))
    karst_object_append (level, kind, NULL);
  reader->counts[kind]++;
  read_fields (reader->import, object, cell, record);
}

void
karst_object_reader_add (KarstObjectReader *reader, const KarstTiledObject *object)
{
  const KarstObjectKind kind = karst_object_kind_from_id (object->type);
  KarstCell cell;
  const bool is_inside =
      karst_import_place (reader->import, to_cells (object->x), to_cells (object->y), &cell);

  if (is_inside && kind != KARST_OBJECT_NONE)
    read_record (reader, object, kind, cell);
  else if (is_inside && g_ascii_strcasecmp (object->type, COVER_TYPE) == 0)
    read_cover (karst_import_get_level (reader->import), object, cell);
  else
    reader->n_left_out++;
}

/* A part that came without its whole is left out. One that did not come has its usual place within
 * its whole. */
static void
match_parts (KarstObjectReader *reader, KarstObjectKind kind, KarstObjectKind part)
{
  KarstLevel *level = karst_import_get_level (reader->import);

  for (; reader->counts[part] > reader->counts[kind]; reader->n_left_out++)
    karst_object_remove_record (level, (KarstObject){ kind, --reader->counts[part] });
  for (int i = reader->counts[part]; i < reader->counts[kind]; i++)
    {
      const KarstBox whole = karst_object_bounds (level, (KarstObject){ kind, i });
      const KarstBox usual = karst_object_bounds (level, (KarstObject){ part, i });

      karst_object_move_record (
          level, (KarstObject){ part, i },
          (KarstCell){ whole.column + MIN (usual.column, whole.width - usual.width),
                       whole.row + MIN (usual.row, whole.height - usual.height) });
    }
}

void
karst_object_reader_finish (KarstObjectReader *reader)
{
  for (KarstObjectKind kind = KARST_FIRST_OBJECT_KIND; kind < KARST_N_OBJECT_KINDS; kind++)
    if (karst_object_describe (kind)->part != KARST_OBJECT_NONE)
      match_parts (reader, kind, karst_object_describe (kind)->part);
  if (reader->n_left_out > 0)
    karst_import_note (
        reader->import,
        ngettext ("%d object was left out.", "%d objects were left out.", reader->n_left_out),
        reader->n_left_out);
}
