/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A level's settings as a Tiled map's properties, and what stands in it as Tiled objects. */

#include <glib/gi18n.h>
#include <string.h>

#include "base/number.h"
#include "formats/tiled/tiled.h"
#include "model/objects.h"
#include "model/replay.h"

#define COVER_SIZE (2 * KARST_TILE_SIZE)
#define NO_PIECE   (-1)

void
karst_tiled_add_property (JsonObject *owner, const char *name, const char *type, JsonNode *value)
{
  JsonObject *property = json_object_new ();

  json_object_set_string_member (property, "name", name);
  json_object_set_string_member (property, "type", type);
  json_object_set_member (property, "value", value);
  if (!json_object_has_member (owner, "properties"))
    json_object_set_array_member (owner, "properties", json_array_new ());
  json_array_add_object_element (json_object_get_array_member (owner, "properties"), property);
}

static void
add_int (JsonObject *owner, const char *name, int value)
{
  karst_tiled_add_property (owner, name, "int", json_node_init_int (json_node_alloc (), value));
}

static void
add_bool (JsonObject *owner, const char *name, bool value)
{
  karst_tiled_add_property (owner, name, "bool",
                            json_node_init_boolean (json_node_alloc (), value));
}

static void
add_text (JsonObject *owner, const char *name, const char *text)
{
  karst_tiled_add_property (owner, name, "string",
                            json_node_init_string (json_node_alloc (), text));
}

/* In pixels. */
static JsonObject *
add_object (JsonArray *objects, const char *type, int x, int y, int width, int height)
{
  JsonObject *object = json_object_new ();

  json_array_add_object_element (objects, object);
  json_object_set_int_member (object, "id", json_array_get_length (objects));
  json_object_set_string_member (object, "type", type);
  json_object_set_boolean_member (object, "visible", TRUE);
  json_object_set_int_member (object, "x", x);
  json_object_set_int_member (object, "y", y);
  json_object_set_int_member (object, "width", width);
  json_object_set_int_member (object, "height", height);
  return object;
}

static void
export_object (JsonArray *objects, const KarstLevel *level, KarstObject object)
{
  const KarstBox box = karst_object_bounds (level, object);
  JsonObject *json = add_object (objects, karst_object_kind_id (object.kind),
                                 box.column * KARST_TILE_SIZE, box.row * KARST_TILE_SIZE,
                                 box.width * KARST_TILE_SIZE, box.height * KARST_TILE_SIZE);
  int extra = 0;

  if (object.kind == KARST_OBJECT_STATION || object.kind == KARST_OBJECT_ENEMY)
    {
      json_object_set_int_member (json, "y",
                                  object.kind == KARST_OBJECT_ENEMY
                                      ? level->enemies[object.index].altitude
                                      : level->station.altitude);
      json_object_set_int_member (json, "height", KARST_TILE_SIZE);
    }
  if (object.kind == KARST_OBJECT_ENEMY)
    {
      add_bool (json, "heading_right", level->enemies[object.index].heading_right);
      add_bool (json, "heading_down", level->enemies[object.index].heading_down);
      extra = level->enemies[object.index].extra;
    }
  else if (object.kind == KARST_OBJECT_DECOR)
    {
      add_int (json, "decor_type", level->decor[object.index].type);
      extra = level->decor[object.index].extra;
    }
  else if (object.kind == KARST_OBJECT_WORKER)
    extra = level->workers[object.index].extra;
  if (extra != 0)
    add_int (json, "extra", extra);
}

static void
export_cover (JsonArray *objects, int column, int row, uint16_t word)
{
  JsonObject *json = add_object (objects, "overlay", column * COVER_SIZE, row * COVER_SIZE,
                                 COVER_SIZE, COVER_SIZE);

  add_int (json, "piece",
           word == KARST_OVERLAY_BLANK ? NO_PIECE : word & KARST_OVERLAY_NUMBER_MASK);
  add_bool (json, "flip_x", word & KARST_OVERLAY_FLIP_X);
  add_bool (json, "flip_y", word & KARST_OVERLAY_FLIP_Y);
}

void
karst_tiled_export_objects (JsonObject *map, JsonArray *layers, const KarstLevel *level)
{
  JsonObject *layer = json_object_new ();
  JsonArray *objects = json_array_new ();

  add_text (map, "karst.name", level->name);
  add_int (map, "karst.colour", level->colour);
  add_int (map, "karst.tank", level->tank);
  add_int (map, "karst.fire_rate", level->fire_rate);
  add_int (map, "karst.boss", level->boss);
  add_bool (map, "karst.overlay", level->overlay_on);
  for (int i = 0; i < level->n_replays; i++)
    {
      g_autofree char *name = g_strdup_printf ("karst.replay%d.name", i + 1);
      g_autofree char *script = g_strdup_printf ("karst.replay%d.script", i + 1);
      g_autofree char *text = karst_replay_to_text (&level->replays[i]);

      add_text (map, name, level->replays[i].name);
      add_text (map, script, text);
    }

  for (KarstObject object = KARST_NO_OBJECT; karst_object_next (level, &object);)
    export_object (objects, level, object);
  for (int row = 0; row < KARST_OVERLAY_ROWS; row++)
    for (int column = 0; column < KARST_OVERLAY_COLUMNS; column++)
      if (level->overlay[row][column] != KARST_OVERLAY_DERIVED)
        export_cover (objects, column, row, level->overlay[row][column]);

  json_object_set_string_member (layer, "type", "objectgroup");
  json_object_set_int_member (layer, "id", 2);
  json_object_set_string_member (layer, "name", "objects");
  json_object_set_boolean_member (layer, "visible", TRUE);
  json_object_set_int_member (layer, "opacity", 1);
  json_object_set_array_member (layer, "objects", objects);
  json_array_add_object_element (layers, layer);
  json_object_set_int_member (map, "nextlayerid", 3);
  json_object_set_int_member (map, "nextobjectid", json_array_get_length (objects) + 1);
}

static char *
get_text (const KarstJson *object, const char *name)
{
  const KarstJson json = karst_json_member (object, name);

  if (!karst_json_exists (&json))
    return NULL;
  return json_node_get_value_type (json.node) == G_TYPE_STRING ? json_node_dup_string (json.node)
                                                               : json_to_string (json.node, FALSE);
}

char *
karst_tiled_get_property (const KarstJson *owner, const char *name)
{
  const KarstJson list = karst_json_member (owner, "properties");

  /* Before Tiled 1.2 the properties were an object, and held nothing of Karst's. */
  if (!karst_json_exists (&list) || !JSON_NODE_HOLDS_ARRAY (list.node))
    return NULL;
  for (int i = 0; i < karst_json_length (&list, 0, G_MAXINT); i++)
    {
      const KarstJson property = karst_json_item (&list, i);

      if (g_str_equal (karst_json_get_string_or (&property, "name", ""), name))
        return get_text (&property, "value");
    }
  return NULL;
}

static int
get_int (const KarstJson *owner, const char *name, int min, int max, int absent)
{
  g_autofree char *text = karst_tiled_get_property (owner, name);
  g_autoptr (GError) error = NULL;

  if (text != NULL && !karst_number_parse (text, min, max, &absent, &error))
    karst_json_fail (owner, "%s: %s", name, error->message);
  return absent;
}

static bool
get_bool (const KarstJson *owner, const char *name)
{
  g_autofree char *text = karst_tiled_get_property (owner, name);

  return g_strcmp0 (text, "true") == 0;
}

/* To the nearest pixel. */
static int
get_pixels (const KarstJson *object, const char *name)
{
  g_autofree char *text = get_text (object, name);
  const double value = text != NULL ? g_ascii_strtod (text, NULL) : 0;

  return value > -G_MAXINT16 && value < G_MAXINT16 ? (int) (value + (value < 0 ? -0.5 : 0.5))
                                                   : G_MAXINT16;
}

static void
import_replay (KarstImport *import, const char *name, const char *text)
{
  KarstOutcome outcome;
  const char *script = karst_replay_split_text (text, &outcome);

  karst_project_set_replay (import->project, import->options.level, name, script, &outcome);
  g_free ((gpointer) outcome.hits);
}

void
karst_tiled_import_settings (KarstImport *import, const KarstJson *map)
{
  KarstLevel *level = karst_import_get_level (import);
  g_autofree char *name = karst_tiled_get_property (map, "karst.name");

  if (name == NULL)
    return;

  g_autofree KarstLevel *before = g_memdup2 (level, sizeof *level);

  karst_level_init (level, name);
  memcpy (level->map, before->map, sizeof level->map);
  level->colour = get_int (map, "karst.colour", 0, G_MAXINT8, before->colour);
  level->tank = get_int (map, "karst.tank", 1, KARST_MAX_TANK, before->tank);
  level->tile_set = before->tile_set;
  level->fire_rate = get_int (map, "karst.fire_rate", 0, KARST_MAX_FIRE_RATE, before->fire_rate);
  level->boss = get_int (map, "karst.boss", 0, KARST_N_BOSSES - 1, before->boss);
  level->overlay_on = get_bool (map, "karst.overlay");
  for (int i = 1; i <= KARST_MAX_REPLAYS; i++)
    {
      g_autofree char *name_key = g_strdup_printf ("karst.replay%d.name", i);
      g_autofree char *script_key = g_strdup_printf ("karst.replay%d.script", i);
      g_autofree char *title = karst_tiled_get_property (map, name_key);
      g_autofree char *script = karst_tiled_get_property (map, script_key);

      if (title != NULL && script != NULL)
        import_replay (import, title, script);
    }
  import->parts |= KARST_PARTS (LEVEL);
}

static void
import_cover (KarstLevel *level, const KarstJson *json, KarstCell cell)
{
  const int piece = get_int (json, "piece", NO_PIECE, KARST_OVERLAY_PIECES - 1, 0);

  level->overlay[cell.row / 2][cell.column / 2] =
      piece == NO_PIECE
          ? KARST_OVERLAY_BLANK
          : KARST_OVERLAY_PIECE | piece | (get_bool (json, "flip_x") ? KARST_OVERLAY_FLIP_X : 0)
                | (get_bool (json, "flip_y") ? KARST_OVERLAY_FLIP_Y : 0);
}

static void
import_record (KarstLevel *level, KarstObjectKind kind, const KarstJson *json, KarstCell cell,
               int y)
{
  const uint8_t column = cell.column, row = cell.row, altitude = CLAMP (y, 0, KARST_MAX_ALTITUDE);
  const uint8_t width = CLAMP ((get_pixels (json, "width") + 4) / KARST_TILE_SIZE, 0, UINT8_MAX);
  const uint8_t height = CLAMP ((get_pixels (json, "height") + 4) / KARST_TILE_SIZE, 0, KARST_ROWS);
  const uint16_t extra = get_int (json, "extra", 0, UINT16_MAX, 0);
  const KarstCourt court = level->court;

  if (kind == KARST_OBJECT_COURT)
    level->court =
        (KarstCourt){ true, column, row, width, height, court.dock_column, court.dock_row };
  else if (kind == KARST_OBJECT_DOCK)
    level->court = (KarstCourt){ court.present, court.column, court.row, court.width,
                                 court.height,  column,       row };
  else if (kind == KARST_OBJECT_STATION)
    level->station = (KarstStation){ true, column, altitude };
  else if (karst_object_count (level, kind) == karst_object_limit (kind))
    karst_json_fail (json, _ ("a level holds at most %d of “%s”"), karst_object_limit (kind),
                     karst_object_kind_id (kind));
  else if (kind == KARST_OBJECT_LADDER)
    level->ladders[level->n_ladders++] = (KarstLadder){ column, row, row + height };
  else if (kind == KARST_OBJECT_WORKER)
    level->workers[level->n_workers++] = (KarstWorker){ column, row, extra };
  else if (kind == KARST_OBJECT_DECOR)
    level->decor[level->n_decor++] =
        (KarstDecor){ column, row, get_int (json, "decor_type", 0, UINT8_MAX, 0), extra };
  else
    level->enemies[level->n_enemies++] = (KarstEnemy){
      column, altitude, get_bool (json, "heading_right"), get_bool (json, "heading_down"), extra,
    };
}

bool
karst_tiled_import_object (KarstImport *import, const KarstJson *object)
{
  const char *type =
      karst_json_get_string_or (object, "type", karst_json_get_string_or (object, "class", ""));
  const int x = get_pixels (object, "x"), y = get_pixels (object, "y");
  KarstLevel *level = karst_import_get_level (import);
  KarstCell cell;

  if (!(import->parts & KARST_PARTS (LEVEL)) || MIN (x, y) < -4
      || !karst_import_place (import, (x + 4) / KARST_TILE_SIZE, (y + 4) / KARST_TILE_SIZE, &cell))
    return false;
  if (g_ascii_strcasecmp (type, "overlay") == 0)
    {
      import_cover (level, object, cell);
      return true;
    }
  for (int kind = KARST_OBJECT_NONE + 1; kind < KARST_N_OBJECT_KINDS; kind++)
    if (g_ascii_strcasecmp (type, karst_object_kind_id (kind)) == 0)
      {
        import_record (level, kind, object, cell, y + import->options.origin_row * KARST_TILE_SIZE);
        return true;
      }
  return false;
}
