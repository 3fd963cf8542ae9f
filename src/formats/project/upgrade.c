/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/project/upgrade.h"

#include "model/replay.h"
#include "model/stock-enemies.h"

/* A parsed tree cannot be changed, so each step fills a new object from the members of an old. */
typedef void (*UpgradeFunc) (JsonObject *object);

static void
copy_member (JsonObject *from, const char *name, JsonNode *value, gpointer to)
{
  json_object_set_member (to, name, json_node_ref (value));
}

static JsonNode *
upgrade_object (JsonNode *node, UpgradeFunc upgrade)
{
  if (!JSON_NODE_HOLDS_OBJECT (node))
    return json_node_ref (node);

  g_autoptr (JsonObject) copy = json_object_new ();

  json_object_foreach_member (json_node_get_object (node), copy_member, copy);
  upgrade (copy);
  return json_node_init_object (json_node_alloc (), copy);
}

/* NULL unless the member is a list. */
static JsonArray *
get_list (JsonObject *object, const char *name)
{
  JsonNode *node = json_object_get_member (object, name);

  return node != NULL && JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
}

static void
upgrade_list (JsonObject *object, const char *name, UpgradeFunc upgrade)
{
  JsonArray *items = get_list (object, name);

  if (items == NULL)
    return;

  JsonArray *upgraded = json_array_new ();

  for (guint i = 0; i < json_array_get_length (items); i++)
    json_array_add_element (upgraded, upgrade_object (json_array_get_element (items, i), upgrade));
  json_object_set_array_member (object, name, upgraded);
}

static JsonObject *
make_outcome (const KarstOutcome *outcome)
{
  JsonObject *object = json_object_new ();
  JsonArray *hits = json_array_new ();

  for (uint32_t i = 0; i < outcome->n_hits; i++)
    json_array_add_int_element (hits, outcome->hits[i]);
  json_object_set_boolean_member (object, "finished", outcome->finished);
  json_object_set_int_member (object, "deaths", outcome->deaths);
  json_object_set_array_member (object, "hits", hits);
  return object;
}

/* The outcome was a comment on the script's first line. */
static void
upgrade_replay (JsonObject *replay)
{
  JsonArray *lines = get_list (replay, "script");
  const guint n_lines = lines != NULL ? json_array_get_length (lines) : 0;

  if (n_lines == 0 || json_node_get_value_type (json_array_get_element (lines, 0)) != G_TYPE_STRING
      || !g_utf8_validate (json_array_get_string_element (lines, 0), -1, NULL))
    return;

  KarstOutcome outcome;
  const char *rest = karst_replay_split_text (json_array_get_string_element (lines, 0), &outcome);

  if (!outcome.is_known)
    return;

  JsonArray *script = json_array_new ();

  if (*rest != '\0')
    json_array_add_string_element (script, rest);
  for (guint i = 1; i < n_lines; i++)
    json_array_add_element (script, json_node_ref (json_array_get_element (lines, i)));
  json_object_set_array_member (replay, "script", script);
  json_object_set_object_member (replay, "outcome", make_outcome (&outcome));
  g_free ((gpointer) outcome.hits);
}

/* Puts @item in a list of its own. A file that has that list too gets the @old name, and so is
 * refused. */
static void
set_list_of_one (JsonObject *object, const char *name, const char *old, JsonNode *item)
{
  JsonArray *list = json_array_new ();

  json_array_add_element (list, item);
  json_object_set_array_member (object, json_object_has_member (object, name) ? old : name, list);
}

/* The fire rate and the boss followed from a level's number, as they still do where absent. */
static void
upgrade_level (JsonObject *level)
{
  JsonNode *station = json_object_dup_member (level, "station");

  json_object_remove_member (level, "station");
  if (station != NULL && !JSON_NODE_HOLDS_NULL (station))
    set_list_of_one (level, "stations", "station", g_steal_pointer (&station));
  g_clear_pointer (&station, json_node_unref);
  upgrade_list (level, "replays", upgrade_replay);
}

/* There was one tile set, whose members stood at the top. */
static void
gather_tile_set (JsonObject *project)
{
  static const char *const names[] = { "tiles", "overlay_pieces", "terrains", "ladder_tiles",
                                       "stamps" };
  g_autoptr (JsonObject) set = json_object_new ();

  json_object_set_string_member (set, "name", KARST_FIRST_TILE_SET_NAME);
  for (size_t i = 0; i < G_N_ELEMENTS (names); i++)
    if (json_object_has_member (project, names[i]))
      {
        copy_member (project, names[i], json_object_get_member (project, names[i]), set);
        json_object_remove_member (project, names[i]);
      }
  set_list_of_one (project, "tile_sets", "tiles", json_node_init_object (json_node_alloc (), set));
}

static void
remove_enemy_sprite (JsonObject *sprites)
{
  json_object_remove_member (sprites, "enemy");
}

/* There was one type of enemy, and its picture was among the sprites. */
static void
gather_enemy_type (JsonObject *project)
{
  JsonNode *sprites = json_object_get_member (project, "sprites");

  if (sprites == NULL || !JSON_NODE_HOLDS_OBJECT (sprites))
    return;

  JsonNode *sprite = json_object_get_member (json_node_get_object (sprites), "enemy");
  JsonNode *type =
      json_from_string ("{ \"name\": \"" KARST_CLASSIC_ENEMY_NAME "\", \"sleeps\": false,"
                        " \"mirrored\": false,"
                        "  \"routine\": [{ \"step\": \"roam\" }] }",
                        NULL);

  if (sprite != NULL)
    copy_member (NULL, "sprite", sprite, json_node_get_object (type));
  set_list_of_one (project, "enemy_types", "enemy", type);
  json_object_set_member (project, "sprites", upgrade_object (sprites, remove_enemy_sprite));
}

/* The loading screen was the only picture. A file that has both names is refused, for the old. */
static void
gather_screens (JsonObject *project)
{
  JsonNode *rows = json_object_get_member (project, "loading_screen");

  if (rows == NULL || json_object_has_member (project, "screens"))
    return;

  JsonObject *screens = json_object_new ();

  copy_member (project, "loading", rows, screens);
  json_object_remove_member (project, "loading_screen");
  json_object_set_object_member (project, "screens", screens);
}

static void
upgrade_project (JsonObject *project)
{
  gather_screens (project);
  gather_tile_set (project);
  gather_enemy_type (project);
  upgrade_list (project, "levels", upgrade_level);
}

JsonNode *
karst_project_upgrade (JsonNode *root)
{
  return upgrade_object (root, upgrade_project);
}
