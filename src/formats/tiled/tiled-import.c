/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/file.h"
#include "formats/tiled/layer.h"
#include "formats/tiled/tiled.h"

#define MAX_TILESETS 64

typedef struct
{
  KarstImport *import;
  KarstGrid grid;
  bool has_layer;
  int n_objects_left;
} Reader;

static void
clear_tileset (gpointer tileset)
{
  g_free (((KarstTileset *) tileset)->art);
}

/* Sets @path to where it was sought. */
static GBytes *
read_companion (KarstImport *import, const char *folder, const char *name, char **path,
                GError **error)
{
  g_autofree char *slashed = g_strdelimit (g_strdup (name), "\\", '/');
  GError *fault = NULL;

  if (folder == NULL)
    {
      g_set_error (error, KARST_ERROR, KARST_ERROR_INVALID, _ ("%s: its folder is not known"),
                   name);
      return NULL;
    }
  *path =
      g_path_is_absolute (slashed) ? g_strdup (slashed) : g_build_filename (folder, slashed, NULL);

  GBytes *bytes = karst_file_read (*path, &fault);

  if (bytes == NULL && import->companion_error == NULL)
    import->companion_error = g_error_copy (fault);
  if (bytes == NULL)
    g_propagate_error (error, fault);
  return bytes;
}

static void
read_behaviours (KarstTileset *tileset, const KarstJson *json)
{
  const KarstJson tiles = karst_json_member (json, "tiles");

  if (!karst_json_exists (&tiles) || !JSON_NODE_HOLDS_ARRAY (tiles.node))
    return;
  for (int i = 0; i < karst_json_length (&tiles, 0, G_MAXINT); i++)
    {
      const KarstJson tile = karst_json_item (&tiles, i);
      const int id = karst_json_get_int (&tile, "id", 0, G_MAXINT);
      g_autofree char *behaviour = karst_tiled_get_property (&tile, "behaviour");

      for (int k = 0; behaviour != NULL && id < KARST_TILES && k < KARST_N_BEHAVIOURS; k++)
        if (g_ascii_strcasecmp (behaviour, karst_behaviour_ids[k]) == 0)
          tileset->behaviours[id] = k + 1;
    }
}

static gboolean
read_art (KarstImport *import, KarstTileset *tileset, JsonNode *node, const char *folder,
          GError **error)
{
  const KarstJson json = karst_json_root (node, error);
  const int width = karst_json_get_int (&json, "tilewidth", 0, G_MAXINT);
  const int height = karst_json_get_int (&json, "tileheight", 0, G_MAXINT);
  const int margin = karst_json_get_int_or (&json, "margin", 0, KARST_MAX_IMPORT_SIZE, 0);
  const int spacing = karst_json_get_int_or (&json, "spacing", 0, KARST_MAX_IMPORT_SIZE, 0);
  const char *image = karst_json_get_string_or (&json, "image", "");
  const char *key = karst_json_get_string_or (&json, "transparentcolor", "");
  const int transparent =
      *key != '\0' ? (int) (g_ascii_strtoull (key + (*key == '#'), NULL, 16) & 0xFFFFFF) : -1;
  g_autofree char *path = NULL;

  read_behaviours (tileset, &json);
  if (*error != NULL)
    return FALSE;
  if (width != KARST_TILE_SIZE || height != KARST_TILE_SIZE)
    return karst_fail (error, KARST_ERROR_UNSUPPORTED, _ ("its tiles are %d×%d, not 8×8"), width,
                       height);
  if (*image == '\0')
    return karst_fail (error, KARST_ERROR_UNSUPPORTED, _ ("it is not made from one picture file"));

  g_autoptr (GBytes) png = read_companion (import, folder, image, &path, error);

  if (png != NULL)
    tileset->art = karst_sheet_from_png (png, margin, spacing, transparent, error);
  return tileset->art != NULL;
}

static void
read_tileset (KarstImport *import, KarstTileset *tileset, const KarstJson *json)
{
  const char *source = karst_json_get_string_or (json, "source", NULL);
  g_autoptr (GError) error = NULL;

  if (source == NULL)
    read_art (import, tileset, json->node, import->options.folder, &error);
  else
    {
      g_autofree char *path = NULL;
      g_autoptr (GBytes) file =
          read_companion (import, import->options.folder, source, &path, &error);
      g_autofree char *folder = path != NULL ? g_path_get_dirname (path) : NULL;
      g_autoptr (JsonNode) node = file == NULL ? NULL
                                  : karst_format_starts_with (file, "{")
                                      ? karst_tmj_parse (file, &error)
                                      : karst_tmx_parse (file, &error);

      if (node != NULL)
        read_art (import, tileset, node, folder, &error);
    }
  if (error != NULL)
    karst_import_note (import, _ ("The art of tileset “%s” was left out: %s."),
                       karst_json_get_string_or (json, "name", source != NULL ? source : ""),
                       error->message);
}

/* Only those that the cells use are opened, or the first if there are no cells. */
static GArray *
read_tilesets (Reader *reader, const KarstJson *map)
{
  const KarstJson list = karst_json_member (map, "tilesets");
  GArray *tilesets = g_array_new (FALSE, TRUE, sizeof (KarstTileset));
  uint64_t used = 0;

  g_array_set_clear_func (tilesets, clear_tileset);
  g_array_set_size (tilesets, karst_json_length (&list, 0, MAX_TILESETS));
  for (guint i = 0; i < tilesets->len; i++)
    {
      const KarstJson json = karst_json_item (&list, (int) i);

      g_array_index (tilesets, KarstTileset, i).first_gid =
          karst_json_get_int (&json, "firstgid", 1, KARST_GID_NUMBER);
    }
  for (int i = 0; i < KARST_ROWS * KARST_COLUMNS; i++)
    {
      const int index = karst_grid_find_tileset (
          tilesets, reader->grid.gids[i / KARST_COLUMNS][i % KARST_COLUMNS]);

      used |= index >= 0 ? G_GUINT64_CONSTANT (1) << index : 0;
    }
  for (guint i = 0; i < tilesets->len && *map->error == NULL; i++)
    {
      const KarstJson json = karst_json_item (&list, (int) i);

      if (used != 0 ? used >> i & 1 : i == 0)
        read_tileset (reader->import, &g_array_index (tilesets, KarstTileset, i), &json);
    }
  return tilesets;
}

static void
read_tile_layer (Reader *reader, const KarstJson *layer, const char *name, const char *path)
{
  KarstImport *import = reader->import;
  const char *wanted = import->options.layer;

  g_ptr_array_add (import->layers, g_strdup (path));
  if (reader->has_layer
      || (wanted != NULL && !g_str_equal (wanted, path) && !g_str_equal (wanted, name)))
    {
      karst_import_note (import, _ ("Layer “%s” was left out."), path);
      return;
    }
  reader->has_layer = true;
  import->layer = import->layers->len - 1;
  karst_tiled_read_layer (import, layer, &reader->grid);
}

static void
read_layers (Reader *reader, const KarstJson *parent, const char *prefix)
{
  const KarstJson layers = karst_json_member (parent, "layers");

  for (int i = 0; i < karst_json_length (&layers, 0, G_MAXINT); i++)
    {
      const KarstJson layer = karst_json_item (&layers, i);
      const KarstJson objects = karst_json_member (&layer, "objects");
      const char *type = karst_json_get_string (&layer, "type");
      const char *name = karst_json_get_string_or (&layer, "name", "");
      g_autofree char *path = g_strconcat (prefix, name, NULL);
      g_autofree char *group = g_strconcat (path, "/", NULL);

      if (g_str_equal (type, "tilelayer"))
        read_tile_layer (reader, &layer, name, path);
      else if (g_str_equal (type, "imagelayer"))
        karst_import_note (reader->import, _ ("Layer “%s” was left out."), path);
      read_layers (reader, &layer, group);
      for (int k = 0; k < karst_json_length (&objects, 0, G_MAXINT); k++)
        {
          const KarstJson object = karst_json_item (&objects, k);

          reader->n_objects_left += !karst_tiled_import_object (reader->import, &object);
        }
    }
}

static gboolean
fail_without_layer (const KarstImport *import, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < import->layers->len; i++)
    g_string_append_printf (names, "%s“%s”", i > 0 ? ", " : "", (char *) import->layers->pdata[i]);
  if (names->len == 0)
    return karst_fail (error, KARST_ERROR_INVALID, _ ("this is not a Tiled map with a tile layer"));
  return karst_fail (error, KARST_ERROR_INVALID, _ ("there is no tile layer “%s”; there is %s"),
                     import->options.layer, names->str);
}

static gboolean
take_tileset (KarstImport *import, const KarstTileset *tileset, GError **error)
{
  if (tileset->art == NULL)
    return karst_fail (error, KARST_ERROR_INVALID, "%s",
                       (char *) import->notes->pdata[import->notes->len - 1]);
  karst_grid_import_tileset (import, tileset, NULL);
  return TRUE;
}

static gboolean
read_map (Reader *reader, const KarstJson *map, GError **error)
{
  KarstImport *import = reader->import;
  const KarstPart part = import->options.part;
  const KarstJson image = karst_json_member (map, "image");

  if (karst_json_exists (&image))
    {
      KarstTileset tileset = { 0 };

      read_tileset (import, &tileset, map);

      g_autoptr (KarstSheet) art = tileset.art;

      return take_tileset (import, &tileset, error);
    }
  if (part == KARST_PART_AUTO || part == KARST_PART_LEVEL)
    karst_tiled_import_settings (import, map);
  if (part != KARST_PART_TILES)
    read_layers (reader, map, "");

  g_autoptr (GArray) tilesets = read_tilesets (reader, map);

  if (*map->error != NULL)
    return FALSE;
  if (part == KARST_PART_TILES && tilesets->len > 0)
    return take_tileset (import, (KarstTileset *) tilesets->data, error);
  if (!reader->has_layer)
    return fail_without_layer (import, error);
  if (reader->n_objects_left > 0)
    karst_import_note (
        import,
        ngettext ("%d object was left out.", "%d objects were left out.", reader->n_objects_left),
        reader->n_objects_left);
  return karst_grid_import (import, &reader->grid, tilesets, error);
}

gboolean
karst_tiled_import (KarstImport *import, JsonNode *map, GError **error)
{
  g_autofree Reader *reader = g_new0 (Reader, 1);
  g_autoptr (GError) fault = NULL;
  const KarstJson root = karst_json_root (map, &fault);

  reader->import = import;
  if (read_map (reader, &root, error))
    return TRUE;
  if (fault != NULL && error != NULL && *error == NULL)
    g_propagate_error (error, g_steal_pointer (&fault));
  return FALSE;
}
