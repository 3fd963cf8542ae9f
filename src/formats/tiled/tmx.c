/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Tiled's XML, to and from the tree of tiled.h. */

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "formats/tiled/tiled.h"

#define MAX_ELEMENTS 100000 /* but for the cells of a layer */

/* The elements that become items of an array, and the "type" that some are given there. */
static const struct
{
  const char *element;
  const char *array;
  const char *type;
} items[] = {
  { "property", "properties", NULL },
  { "tileset", "tilesets", NULL },
  { "tile", "tiles", NULL },
  { "layer", "layers", "tilelayer" },
  { "objectgroup", "layers", "objectgroup" },
  { "imagelayer", "layers", "imagelayer" },
  { "group", "layers", "group" },
  { "object", "objects", NULL },
  { "chunk", "chunks", NULL },
};

typedef struct
{
  JsonObject *objects[KARST_MAX_NESTING + 1]; /* what each open element adds to */
  int depth;
  int n_elements;
  bool in_data;
  GString *text;
} Reader;

static JsonObject *
add_item (JsonObject *parent, const char *array)
{
  JsonObject *item = json_object_new ();
  JsonNode *member = json_object_get_member (parent, array);

  if (member == NULL || !JSON_NODE_HOLDS_ARRAY (member))
    json_object_set_array_member (parent, array, json_array_new ());
  json_array_add_object_element (json_object_get_array_member (parent, array), item);
  return item;
}

static const char *
find_attribute (const char **names, const char **values, const char *name, const char *absent)
{
  for (int i = 0; names[i] != NULL; i++)
    if (g_str_equal (names[i], name))
      return values[i];
  return absent;
}

static JsonObject *
open_element (Reader *reader, const char *element, const char **names, const char **values)
{
  JsonObject *object = reader->objects[reader->depth];
  bool takes_attributes = reader->depth == 0 || g_str_equal (element, "data");

  if (reader->depth == 0)
    json_object_set_string_member (object, "root", element);
  for (size_t i = 0; reader->depth > 0 && i < G_N_ELEMENTS (items); i++)
    if (g_str_equal (element, items[i].element))
      {
        object = add_item (object, items[i].array);
        takes_attributes = true;
        if (items[i].type != NULL)
          json_object_set_string_member (object, "type", items[i].type);
      }
  for (int i = 0; takes_attributes && names[i] != NULL; i++)
    json_object_set_string_member (object, names[i], values[i]);
  if (g_str_equal (element, "image"))
    {
      json_object_set_string_member (object, "image", find_attribute (names, values, "source", ""));
      json_object_set_string_member (object, "transparentcolor",
                                     find_attribute (names, values, "trans", ""));
    }
  return object;
}

static void
on_start (GMarkupParseContext *context, const char *element, const char **names,
          const char **values, gpointer data, GError **error)
{
  Reader *reader = data;
  JsonObject *object = reader->objects[reader->depth];

  if (reader->depth == KARST_MAX_NESTING)
    g_set_error (error, KARST_ERROR, KARST_ERROR_LIMIT, _ ("nesting is over the limit of %d"),
                 KARST_MAX_NESTING);
  else if (reader->in_data && g_str_equal (element, "tile"))
    g_string_append_c (g_string_append (reader->text, find_attribute (names, values, "gid", "0")),
                       ',');
  else if (++reader->n_elements > MAX_ELEMENTS)
    g_set_error (error, KARST_ERROR, KARST_ERROR_LIMIT, _ ("the elements are over the limit of %d"),
                 MAX_ELEMENTS);
  else
    {
      object = open_element (reader, element, names, values);
      reader->in_data |= g_str_equal (element, "data");
      g_string_truncate (reader->text, 0);
    }
  if (*error == NULL)
    reader->objects[++reader->depth] = object;
}

static void
on_end (GMarkupParseContext *context, const char *element, gpointer data, GError **error)
{
  Reader *reader = data;
  JsonObject *object = reader->objects[reader->depth--];

  if (g_str_equal (element, "data") || g_str_equal (element, "chunk"))
    json_object_set_string_member (object, "data", reader->text->str);
  else if (g_str_equal (element, "property") && !json_object_has_member (object, "value"))
    json_object_set_string_member (object, "value", reader->text->str);
  reader->in_data &= !g_str_equal (element, "data");
}

static void
on_text (GMarkupParseContext *context, const char *text, gsize size, gpointer data, GError **error)
{
  g_string_append_len (((Reader *) data)->text, text, (gssize) size);
}

JsonNode *
karst_tmx_parse (GBytes *contents, GError **error)
{
  static const GMarkupParser parser = { on_start, on_end, on_text, NULL, NULL };
  g_autofree char *xml = karst_text_decode (contents, error);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (JsonObject) root = json_object_new ();
  Reader reader = { .objects = { root }, .text = text };
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (
      &parser, G_MARKUP_TREAT_CDATA_AS_TEXT | G_MARKUP_PREFIX_ERROR_POSITION, &reader, NULL);

  if (xml == NULL || !g_markup_parse_context_parse (context, xml, -1, error)
      || !g_markup_parse_context_end_parse (context, error))
    return NULL;
  return json_node_init_object (json_node_alloc (), root);
}

static bool
is_tmx (GBytes *contents, const KarstImportOptions *options)
{
  return karst_format_starts_with (contents, "<?xml") || karst_format_starts_with (contents, "<map")
         || karst_format_starts_with (contents, "<tileset")
         || karst_format_starts_with (contents, "<!--")
         || karst_format_starts_with (contents, "<!DOCTYPE");
}

static gboolean
read_tmx (KarstImport *import, GBytes *contents, GError **error)
{
  g_autoptr (JsonNode) map = karst_tmx_parse (contents, error);

  return map != NULL && karst_tiled_import (import, map, error);
}

/* XML cannot hold control characters, and a reader would turn bare line ends into spaces. */
static void
append_attribute (GString *xml, const char *name, JsonNode *node)
{
  g_autofree char *value = json_node_get_value_type (node) == G_TYPE_STRING
                               ? json_node_dup_string (node)
                               : json_to_string (node, FALSE);

  for (char *c = value; *c != '\0'; c++)
    *c = g_ascii_iscntrl (*c) && strchr ("\t\r\n", *c) == NULL ? ' ' : *c;

  g_autofree char *markup = g_markup_escape_text (value, -1);

  g_string_append_printf (xml, " %s=\"", name);
  for (const char *c = markup; *c != '\0'; c++)
    if (g_ascii_iscntrl (*c))
      g_string_append_printf (xml, "&#%d;", *c);
    else
      g_string_append_c (xml, *c);
  g_string_append_c (xml, '"');
}

static void
append_data (GString *xml, JsonArray *cells)
{
  g_string_append (xml, "  <data encoding=\"csv\">");
  for (guint i = 0; i < json_array_get_length (cells); i++)
    g_string_append_printf (xml, "%s%s%d", i > 0 ? "," : "", i % KARST_COLUMNS == 0 ? "\n" : "",
                            (int) json_array_get_int_element (cells, i));
  g_string_append (xml, "\n</data>\n");
}

static void append_element (GString *xml, const char *element, JsonObject *object, int depth);

static void
append_items (GString *xml, const char *name, JsonArray *array, int depth)
{
  const bool wrapped = g_str_equal (name, "properties");

  if (wrapped)
    g_string_append_printf (xml, "%*s<properties>\n", depth, "");
  for (guint i = 0; i < json_array_get_length (array); i++)
    {
      JsonObject *item = json_array_get_object_element (array, i);

      for (size_t k = 0; k < G_N_ELEMENTS (items); k++)
        if (g_str_equal (name, items[k].array)
            && (items[k].type == NULL
                || g_str_equal (items[k].type, json_object_get_string_member (item, "type"))))
          append_element (xml, items[k].element, item, depth + wrapped);
    }
  if (wrapped)
    g_string_append_printf (xml, "%*s</properties>\n", depth, "");
}

static void
append_element (GString *xml, const char *element, JsonObject *object, int depth)
{
  const bool has_type = g_str_equal (element, "object") || g_str_equal (element, "property");
  g_autoptr (GString) content = g_string_new (NULL);
  g_autoptr (GList) names = json_object_get_members (object);

  g_string_append_printf (xml, "%*s<%s", depth, "", element);
  for (const GList *name = names; name != NULL; name = name->next)
    {
      JsonNode *node = json_object_get_member (object, name->data);

      if (g_str_equal (name->data, "data"))
        append_data (content, json_node_get_array (node));
      else if (JSON_NODE_HOLDS_ARRAY (node))
        append_items (content, name->data, json_node_get_array (node), depth + 1);
      else if (g_str_equal (name->data, "image"))
        {
          g_string_append (content, "  <image");
          append_attribute (content, "source", node);
          append_attribute (content, "width", json_object_get_member (object, "imagewidth"));
          append_attribute (content, "height", json_object_get_member (object, "imageheight"));
          g_string_append (content, "/>\n");
        }
      else if (!g_str_has_prefix (name->data, "image") && !g_str_equal (name->data, "visible")
               && (has_type || !g_str_equal (name->data, "type")))
        append_attribute (xml, name->data, node);
    }
  if (content->len > 0)
    g_string_append_printf (xml, ">\n%s%*s</%s>\n", content->str, depth, "", element);
  else
    g_string_append (xml, "/>\n");
}

static GBytes *
write_tmx (KarstExport *export, GError **error)
{
  g_autoptr (JsonNode) map = karst_tiled_export (export, error);

  if (map == NULL)
    return NULL;

  GString *xml = g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");

  append_element (xml, "map", json_node_get_object (map), 0);
  return g_string_free_to_bytes (xml);
}

const KarstFormat karst_format_tmx = {
  .extension = "tmx",
  .title = N_ ("Tiled map"),
  .flags = KARST_FORMAT_ORIGIN | KARST_FORMAT_LAYERS,
  .export_parts = KARST_PARTS (LEVEL) | KARST_PARTS (MAP),
  .write = write_tmx,
  .import_parts = KARST_TILED_PARTS,
  .recognise = is_tmx,
  .read = read_tmx,
};
