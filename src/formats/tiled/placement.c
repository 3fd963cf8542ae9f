/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/tiled/placement.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "formats/tiled/companion.h"
#include "formats/tiled/tileset.h"
#include "formats/tiled/tree.h"

#define MAX_TEMPLATES 64

typedef struct
{
  JsonNode *tree;
  JsonNode *object; /* NULL if the template could not be read */
  GPtrArray *tilesets;
} Template;

struct KarstPlacer
{
  KarstImport *import;
  GPtrArray *tilesets;
  KarstTiledOffset cell;
  GHashTable *templates; /* by file name */
};

static void
free_template (gpointer data)
{
  Template *template = data;

  g_clear_pointer (&template->tilesets, g_ptr_array_unref);
  g_clear_pointer (&template->tree, json_node_unref);
  g_free (template);
}

KarstPlacer *
karst_placer_new (KarstImport *import, GPtrArray *tilesets, KarstTiledOffset cell)
{
  const KarstPlacer placer = {
    import,
    tilesets,
    cell,
    g_hash_table_new_full (g_str_hash, g_str_equal, NULL, free_template),
  };

  return g_memdup2 (&placer, sizeof placer);
}

void
karst_placer_free (KarstPlacer *placer)
{
  g_hash_table_unref (placer->templates);
  g_free (placer);
}

static Template *
read_template (KarstImport *import, const char *name)
{
  Template *template = g_new0 (Template, 1);
  g_autofree char *folder = NULL;
  g_autoptr (GError) fault = NULL;

  template->tree =
      karst_tiled_parse_companion (import, import->options.folder, name, &folder, &fault);
  if (template->tree != NULL)
    {
      const KarstJson root = karst_json_root (template->tree, &fault);
      const KarstJson list = karst_json_member (&root, "objects");
      const KarstJson object = karst_json_length (&list, 0, 1) == 1
                                   ? karst_json_item (&list, 0)
                                   : karst_json_member (&root, "object");

      template->tilesets = karst_tilesets_new (import, &root, folder);
      if (!karst_json_exists (&object))
        karst_json_fail (&root, _ ("it holds no object"));
      template->object = fault == NULL ? object.node : NULL;
    }
  if (fault != NULL)
    karst_import_note (import, _ ("Template “%s” was left out: %s."), name, fault->message);
  return template;
}

static const Template *
find_template (KarstPlacer *placer, const KarstJson *json)
{
  const char *name = karst_json_get_string_or (json, "template", NULL);

  if (name == NULL)
    return NULL;
  if (!g_hash_table_contains (placer->templates, name))
    {
      if (g_hash_table_size (placer->templates) < MAX_TEMPLATES)
        g_hash_table_insert (placer->templates, (gpointer) name,
                             read_template (placer->import, name));
      else
        karst_json_fail (json, _ ("the templates are over the limit of %d"), MAX_TEMPLATES);
    }
  return g_hash_table_lookup (placer->templates, name);
}

/* A fault in it is then told as one of the object's. */
static void
add_source (KarstTiledObject *object, const KarstJson *json, const char *name, JsonNode *node)
{
  if (node != NULL)
    object->sources[object->n_sources++] =
        (KarstJson){ .node = node, .parent = json, .name = name, .error = json->error };
}

static uint32_t
get_gid (const KarstJson *json)
{
  g_autofree char *text = karst_tiled_get_text (json, "gid");

  return text != NULL ? (uint32_t) g_ascii_strtoull (text, NULL, 10) & KARST_GID_NUMBER : 0;
}

/* Tiled 1.9 calls it the class, and those before and since the type. */
static const char *
find_type (const KarstTiledObject *object)
{
  const char *type = "";

  for (const KarstJson *it = object->sources; it < object->sources + object->n_sources; it++)
    {
      if (*type == '\0')
        type = karst_json_get_string_or (it, "type", "");
      if (*type == '\0')
        type = karst_json_get_string_or (it, "class", "");
    }
  return type;
}

/* Of the object and its template, the first that has a size gives it. */
static double
find_size (const KarstTiledObject *object, const char *name, double absent)
{
  double size = 0;

  for (int i = 0; i < object->n_sources && size <= 0; i++)
    size = karst_tiled_get_number (&object->sources[i], name, 0);
  return size > 0 ? size : absent;
}

/* A tile object's size unless it has its own, and the point of it that its position gives, as a
 * share of that size. */
typedef struct
{
  KarstTiledOffset size;
  KarstTiledOffset anchor;
} Hanging;

static Hanging
get_hanging (const KarstPlacer *placer, KarstTileset *tileset, const KarstJson *json)
{
  JsonNode *tree = tileset != NULL ? karst_tileset_get_tree (tileset) : NULL;
  const KarstJson set = { .node = tree, .parent = json, .name = "tileset", .error = json->error };
  Hanging hanging = { .size = placer->cell, .anchor = { 0, 1 } };

  if (tree == NULL)
    return hanging;

  const char *alignment = karst_json_get_string_or (&set, "objectalignment", "unspecified");

  hanging.size.x = karst_tiled_get_number (&set, "tilewidth", placer->cell.x);
  hanging.size.y = karst_tiled_get_number (&set, "tileheight", placer->cell.y);
  if (!g_str_equal (alignment, "unspecified"))
    hanging.anchor = (KarstTiledOffset){
      g_str_has_suffix (alignment, "left")    ? 0
      : g_str_has_suffix (alignment, "right") ? 1
                                              : 0.5,
      g_str_has_prefix (alignment, "top")      ? 0
      : g_str_has_prefix (alignment, "bottom") ? 1
                                               : 0.5,
    };
  return hanging;
}

static int
to_level_pixels (double pixels, double cell_size)
{
  return (int) lround (CLAMP (pixels * KARST_TILE_SIZE / cell_size, G_MININT / 2, G_MAXINT / 2));
}

KarstTiledObject
karst_placer_resolve (KarstPlacer *placer, const KarstJson *json, KarstTiledOffset offset)
{
  const Template *template = find_template (placer, json);
  KarstTiledObject object = { .sources = { *json }, .n_sources = 1 };
  const GPtrArray *tilesets = placer->tilesets;
  uint32_t gid = get_gid (json);
  int index = 0;

  if (template != NULL && template->object != NULL)
    {
      add_source (&object, json, "template", template->object);
      if (gid == 0)
        {
          gid = get_gid (&object.sources[1]);
          tilesets = template->tilesets;
        }
    }

  KarstTileset *tileset = karst_tilesets_find (tilesets, gid, &index);
  const Hanging hanging = gid != 0 ? get_hanging (placer, tileset, json) : (Hanging){ 0 };
  const double width = find_size (&object, "width", hanging.size.x);
  const double height = find_size (&object, "height", hanging.size.y);
  const double x = karst_tiled_get_number (json, "x", 0) + offset.x - hanging.anchor.x * width;
  const double y = karst_tiled_get_number (json, "y", 0) + offset.y - hanging.anchor.y * height;

  if (tileset != NULL)
    add_source (&object, json, "tile", karst_tileset_get_tile_tree (tileset, index));
  object.type = find_type (&object);
  object.x = to_level_pixels (x, placer->cell.x);
  object.y = to_level_pixels (y, placer->cell.y);
  object.width = to_level_pixels (width, placer->cell.x);
  object.height = to_level_pixels (height, placer->cell.y);
  return object;
}
