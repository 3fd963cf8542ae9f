/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/tiled/read.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/error.h"
#include "formats/tiled/layer.h"
#include "formats/tiled/placement.h"
#include "formats/tiled/settings.h"
#include "formats/tiled/tree.h"
#include "formats/tiled/type-names.h"

typedef struct
{
  KarstImport *import;
  KarstTiledOffset cell; /* the size of one of the level's, in the map's pixels */
  KarstGrid grid;
  bool has_layer;
  KarstPlacer *placer; /* NULL if objects are not to be read */
  KarstObjectReader objects;
} Reader;

static int
offset_to_cells (double offset, double cell_size)
{
  return (int) lround (CLAMP (offset / cell_size, G_MININT16, G_MAXINT16));
}

static void
read_tile_layer (Reader *reader, const KarstJson *layer, const char *path, KarstTiledOffset offset)
{
  KarstImport *import = reader->import;
  const char *wanted = import->options.layer;
  const char *name = karst_json_get_string_or (layer, "name", "");
  const KarstCell shift = { offset_to_cells (offset.x, reader->cell.x),
                            offset_to_cells (offset.y, reader->cell.y) };

  g_ptr_array_add (import->layers, g_strdup (path));
  if (reader->has_layer
      || (wanted != NULL && !g_str_equal (wanted, path) && !g_str_equal (wanted, name)))
    {
      karst_import_note (import, _ ("Layer “%s” was left out."), path);
      return;
    }
  reader->has_layer = true;
  import->layer = import->layers->len - 1;
  if (shift.column != 0 || shift.row != 0)
    karst_import_note (import, _ ("Layer “%s” has an offset, which moved it by %d,%d cells."), path,
                       shift.column, shift.row);
  reader->grid.shift = shift;
  karst_tiled_read_layer (import, layer, &reader->grid);
}

static void
read_objects (Reader *reader, const KarstJson *layer, KarstTiledOffset offset)
{
  const KarstJson objects = karst_json_member (layer, "objects");

  for (int i = 0; i < karst_json_length (&objects, 0, G_MAXINT); i++)
    {
      const KarstJson json = karst_json_item (&objects, i);

      if (reader->placer != NULL)
        {
          const KarstTiledObject object = karst_placer_resolve (reader->placer, &json, offset);

          karst_object_reader_add (&reader->objects, &object);
        }
      else
        reader->objects.n_left_out++;
    }
}

static void
read_layers (Reader *reader, const KarstJson *parent, const char *prefix, KarstTiledOffset outer)
{
  const KarstJson layers = karst_json_member (parent, "layers");

  for (int i = 0; i < karst_json_length (&layers, 0, G_MAXINT); i++)
    {
      const KarstJson layer = karst_json_item (&layers, i);
      const char *type = karst_json_get_string (&layer, "type");
      const KarstTiledOffset offset = { outer.x + karst_tiled_get_number (&layer, "offsetx", 0),
                                        outer.y + karst_tiled_get_number (&layer, "offsety", 0) };
      g_autofree char *path =
          g_strconcat (prefix, karst_json_get_string_or (&layer, "name", ""), NULL);
      g_autofree char *group = g_strconcat (path, "/", NULL);

      if (g_str_equal (type, "tilelayer"))
        read_tile_layer (reader, &layer, path, offset);
      else if (g_str_equal (type, "imagelayer"))
        karst_import_note (reader->import, _ ("Layer “%s” was left out."), path);
      read_layers (reader, &layer, group, offset);
      read_objects (reader, &layer, offset);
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

/* Where cells are not a square grid, a position in pixels names no cell. */
static bool
check_orientation (KarstImport *import, const KarstJson *map)
{
  const char *orientation = karst_json_get_string_or (map, "orientation", "orthogonal");

  if (g_ascii_strcasecmp (orientation, "orthogonal") == 0)
    return true;
  karst_import_note (import,
                     _ ("The map is %s, not orthogonal. Its cells were laid in a square grid, so "
                        "the level has another shape."),
                     orientation);
  return false;
}

static void
read_cell_size (Reader *reader, const KarstJson *map)
{
  const int width = karst_json_get_int_or (map, "tilewidth", 1, G_MAXINT, KARST_TILE_SIZE);
  const int height = karst_json_get_int_or (map, "tileheight", 1, G_MAXINT, KARST_TILE_SIZE);
  const bool can_cut = width % KARST_TILE_SIZE == 0 && height % KARST_TILE_SIZE == 0
                       && MAX (width, height) > KARST_TILE_SIZE;

  reader->import->can_cut |= can_cut;
  reader->cell = (KarstTiledOffset){ width, height };
  if (can_cut && reader->import->options.cut)
    {
      reader->grid.cut = (KarstCell){ width / KARST_TILE_SIZE, height / KARST_TILE_SIZE };
      reader->cell = (KarstTiledOffset){ KARST_TILE_SIZE, KARST_TILE_SIZE };
    }
}

static gboolean
read_level (KarstImport *import, const KarstJson *map, GPtrArray *tilesets)
{
  const bool is_orthogonal = check_orientation (import, map);
  g_autofree Reader *reader = g_new0 (Reader, 1);
  g_autoptr (KarstPlacer) placer = NULL;

  reader->import = reader->objects.import = import;
  read_cell_size (reader, map);
  if (import->options.part != KARST_PART_MAP)
    karst_tiled_read_settings (import, map);
  if (is_orthogonal && (import->parts & KARST_PARTS (LEVEL)))
    placer = karst_placer_new (import, tilesets, reader->cell);
  reader->placer = placer;
  read_layers (reader, map, "", (KarstTiledOffset){ 0, 0 });
  if (*map->error != NULL)
    return FALSE;
  if (!reader->has_layer)
    return fail_without_layer (import, map->error);
  karst_object_reader_finish (&reader->objects);
  if (placer != NULL)
    karst_tiled_match_type_names (import, map);
  return karst_grid_import (import, &reader->grid, tilesets, map->error);
}

static gboolean
read_tree (KarstImport *import, const KarstJson *root)
{
  const KarstJson image = karst_json_member (root, "image");
  g_autoptr (GPtrArray) tilesets = karst_tilesets_new (import, root, import->options.folder);
  const bool is_tileset = karst_json_exists (&image);

  if (is_tileset)
    g_ptr_array_insert (tilesets, 0, karst_tileset_new (import, root, import->options.folder));
  if (*root->error != NULL)
    return FALSE;
  if (!is_tileset && import->options.part != KARST_PART_TILES)
    return read_level (import, root, tilesets);
  if (tilesets->len == 0)
    return karst_fail (root->error, KARST_ERROR_INVALID, _ ("the map has no tileset"));
  return karst_tileset_import (tilesets->pdata[0], root->error);
}

gboolean
karst_tiled_read (KarstImport *import, JsonNode *tree, GError **error)
{
  GError *fault = NULL;
  const KarstJson root = karst_json_root (tree, &fault);

  if (read_tree (import, &root))
    return TRUE;
  g_propagate_error (error, fault);
  return FALSE;
}
