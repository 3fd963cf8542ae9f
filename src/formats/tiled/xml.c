/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/tiled/xml.h"

#include <glib/gi18n.h>
#include <libxml/xmlwriter.h>
#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "formats/tiled/tree.h"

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
  { "frame", "animation", NULL },
};

typedef struct
{
  JsonObject *objects[KARST_MAX_NESTING + 1]; /* what each open element adds to */
  int depth;
  int n_elements;
  bool in_data;
  GString *text;
} Reader;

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

  for (size_t i = 0; reader->depth > 0 && i < G_N_ELEMENTS (items); i++)
    if (g_str_equal (element, items[i].element))
      {
        object = karst_tiled_add_item (object, items[i].array);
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
karst_tiled_parse_xml (GBytes *contents, GError **error)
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

/* XML has no way to hold a control character, other than a tab or a line end. */
static void
write_attribute (xmlTextWriter *writer, const char *name, JsonNode *node)
{
  g_autofree char *value = json_node_get_value_type (node) == G_TYPE_STRING
                               ? json_node_dup_string (node)
                               : json_to_string (node, FALSE);

  for (char *c = value; *c != '\0'; c++)
    if (g_ascii_iscntrl (*c) && strchr ("\t\r\n", *c) == NULL)
      *c = ' ';
  xmlTextWriterWriteAttribute (writer, BAD_CAST name, BAD_CAST value);
}

static void
write_data (xmlTextWriter *writer, JsonObject *layer)
{
  JsonArray *cells = json_object_get_array_member (layer, "data");
  const gint64 width = json_object_get_int_member (layer, "width");
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < json_array_get_length (cells); i++)
    g_string_append_printf (text, "%s%s%d", i > 0 ? "," : "", i % width == 0 ? "\n" : "",
                            (int) json_array_get_int_element (cells, i));
  xmlTextWriterStartElement (writer, BAD_CAST "data");
  xmlTextWriterWriteAttribute (writer, BAD_CAST "encoding", BAD_CAST "csv");
  xmlTextWriterWriteFormatString (writer, "%s\n", text->str);
  xmlTextWriterEndElement (writer);
}

static void
write_image (xmlTextWriter *writer, JsonObject *tileset)
{
  xmlTextWriterStartElement (writer, BAD_CAST "image");
  write_attribute (writer, "source", json_object_get_member (tileset, "image"));
  write_attribute (writer, "width", json_object_get_member (tileset, "imagewidth"));
  write_attribute (writer, "height", json_object_get_member (tileset, "imageheight"));
  xmlTextWriterEndElement (writer);
}

static const char *
element_of (const char *array, JsonObject *item)
{
  size_t i = 0;

  while (!g_str_equal (array, items[i].array)
         || (items[i].type != NULL
             && !g_str_equal (items[i].type, json_object_get_string_member (item, "type"))))
    i++;
  return items[i].element;
}

/* A map's and a layer's "type" is its element's name, and XML's "visible" is 1 by default. */
static bool
is_attribute (const char *element, const char *name, JsonNode *node)
{
  if (g_str_equal (name, "type"))
    return g_str_equal (element, "object") || g_str_equal (element, "property");
  return JSON_NODE_HOLDS_VALUE (node) && !g_str_has_prefix (name, "image")
         && !g_str_equal (name, "visible");
}

static void write_element (xmlTextWriter *writer, const char *element, JsonObject *object);

static void
write_items (xmlTextWriter *writer, const char *name, JsonArray *array)
{
  const bool is_wrapped = g_str_equal (name, "properties") || g_str_equal (name, "animation");

  if (is_wrapped)
    xmlTextWriterStartElement (writer, BAD_CAST name);
  for (guint i = 0; i < json_array_get_length (array); i++)
    {
      JsonObject *item = json_array_get_object_element (array, i);

      write_element (writer, element_of (name, item), item);
    }
  if (is_wrapped)
    xmlTextWriterEndElement (writer);
}

static void
write_element (xmlTextWriter *writer, const char *element, JsonObject *object)
{
  JsonObjectIter members;
  const char *name;
  JsonNode *node;

  xmlTextWriterStartElement (writer, BAD_CAST element);
  for (json_object_iter_init_ordered (&members, object);
       json_object_iter_next_ordered (&members, &name, &node);)
    if (is_attribute (element, name, node))
      write_attribute (writer, name, node);
  for (json_object_iter_init_ordered (&members, object);
       json_object_iter_next_ordered (&members, &name, &node);)
    if (g_str_equal (name, "data"))
      write_data (writer, object);
    else if (g_str_equal (name, "image"))
      write_image (writer, object);
    else if (JSON_NODE_HOLDS_ARRAY (node))
      write_items (writer, name, json_node_get_array (node));
  xmlTextWriterEndElement (writer);
}

GBytes *
karst_tiled_print_xml (JsonNode *map)
{
  xmlBuffer *buffer = xmlBufferCreate ();
  xmlTextWriter *writer = xmlNewTextWriterMemory (buffer, 0);

  xmlTextWriterSetIndent (writer, TRUE);
  xmlTextWriterStartDocument (writer, NULL, "UTF-8", NULL);
  write_element (writer, "map", json_node_get_object (map));
  xmlTextWriterEndDocument (writer);
  xmlFreeTextWriter (writer);

  GBytes *bytes = g_bytes_new (xmlBufferContent (buffer), xmlBufferLength (buffer));

  xmlBufferFree (buffer);
  return bytes;
}
