/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/tiled/tree.h"

#include <glib/gi18n.h>

#include "base/number.h"

/* Beyond any map, and well within an int. */
#define FAR_AWAY 1e8

char *
karst_tiled_get_text (const KarstJson *owner, const char *name)
{
  const KarstJson json = karst_json_member (owner, name);

  if (!karst_json_exists (&json))
    return NULL;
  return json_node_get_value_type (json.node) == G_TYPE_STRING ? json_node_dup_string (json.node)
                                                               : json_to_string (json.node, FALSE);
}

double
karst_tiled_get_number (const KarstJson *owner, const char *name, double absent)
{
  g_autofree char *text = karst_tiled_get_text (owner, name);
  char *end = NULL;

  if (text == NULL)
    return absent;

  const double number = g_ascii_strtod (text, &end);

  if (*end == '\0' && number > -FAR_AWAY && number < FAR_AWAY)
    return number;
  karst_json_fail (owner, _ ("%s: “%s” is not a number of pixels"), name, text);
  return absent;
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

      if (g_ascii_strcasecmp (karst_json_get_string_or (&property, "name", ""), name) == 0)
        return karst_tiled_get_text (&property, "value");
    }
  return NULL;
}

int
karst_tiled_get_int (const KarstJson *owner, const char *name, int min, int max, int absent)
{
  g_autofree char *text = karst_tiled_get_property (owner, name);
  g_autoptr (GError) error = NULL;
  int number = absent;

  if (text != NULL && !karst_number_parse (text, min, max, &number, &error))
    karst_json_fail (owner, "%s: %s", name, error->message);
  return error == NULL ? number : absent;
}

bool
karst_tiled_get_bool (const KarstJson *owner, const char *name, bool absent)
{
  g_autofree char *text = karst_tiled_get_property (owner, name);

  if (text == NULL)
    return absent;

  const bool value = g_ascii_strcasecmp (text, "true") == 0;

  if (!value && g_ascii_strcasecmp (text, "false") != 0)
    karst_json_fail (owner, _ ("%s: “%s” is neither true nor false"), name, text);
  return value;
}

JsonObject *
karst_tiled_add_item (JsonObject *owner, const char *array)
{
  JsonObject *item = json_object_new ();
  JsonNode *member = json_object_get_member (owner, array);

  if (member == NULL || !JSON_NODE_HOLDS_ARRAY (member))
    json_object_set_array_member (owner, array, json_array_new ());
  json_array_add_object_element (json_object_get_array_member (owner, array), item);
  return item;
}

JsonObject *
karst_tiled_add_layer (JsonObject *map, const char *type, const char *name)
{
  JsonObject *layer = karst_tiled_add_item (map, "layers");
  const guint id = json_array_get_length (json_object_get_array_member (map, "layers"));

  json_object_set_string_member (layer, "type", type);
  json_object_set_int_member (layer, "id", id);
  json_object_set_string_member (layer, "name", name);
  json_object_set_boolean_member (layer, "visible", TRUE);
  json_object_set_int_member (layer, "opacity", 1);
  json_object_set_int_member (map, "nextlayerid", id + 1);
  return layer;
}

static JsonObject *
add_property (JsonObject *owner, const char *name, const char *type)
{
  JsonObject *property = karst_tiled_add_item (owner, "properties");

  json_object_set_string_member (property, "name", name);
  json_object_set_string_member (property, "type", type);
  return property;
}

void
karst_tiled_add_int (JsonObject *owner, const char *name, int value)
{
  json_object_set_int_member (add_property (owner, name, "int"), "value", value);
}

void
karst_tiled_add_bool (JsonObject *owner, const char *name, bool value)
{
  json_object_set_boolean_member (add_property (owner, name, "bool"), "value", value);
}

void
karst_tiled_add_text (JsonObject *owner, const char *name, const char *text)
{
  json_object_set_string_member (add_property (owner, name, "string"), "value", text);
}
