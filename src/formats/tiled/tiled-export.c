/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/pictures/sheet.h"
#include "formats/tiled/tiled.h"
#include "render/screen.h"

static void
set_tile_size (JsonObject *object)
{
  json_object_set_int_member (object, "tilewidth", KARST_TILE_SIZE);
  json_object_set_int_member (object, "tileheight", KARST_TILE_SIZE);
}

static void
set_map_size (JsonObject *object)
{
  json_object_set_int_member (object, "width", KARST_COLUMNS);
  json_object_set_int_member (object, "height", KARST_ROWS);
}

static JsonObject *
make_tileset (const KarstTileSet *set, const char *image, const KarstPixels *pixels)
{
  JsonObject *tileset = json_object_new ();
  JsonArray *tiles = json_array_new ();

  json_object_set_int_member (tileset, "firstgid", 1);
  json_object_set_string_member (tileset, "name", "tiles");
  set_tile_size (tileset);
  json_object_set_int_member (tileset, "tilecount", KARST_TILES);
  json_object_set_int_member (tileset, "columns", pixels->width / KARST_TILE_SIZE);
  json_object_set_string_member (tileset, "image", image);
  json_object_set_int_member (tileset, "imagewidth", pixels->width);
  json_object_set_int_member (tileset, "imageheight", pixels->height);
  json_object_set_array_member (tileset, "tiles", tiles);
  for (int id = 0; id < KARST_TILES; id++)
    {
      JsonObject *tile = json_object_new ();

      json_object_set_int_member (tile, "id", id);
      karst_tiled_add_property (
          tile, "behaviour", "string",
          json_node_init_string (json_node_alloc (), karst_behaviour_ids[set->behaviours[id]]));
      json_array_add_object_element (tiles, tile);
    }
  return tileset;
}

static JsonObject *
make_tile_layer (const KarstLevel *level)
{
  JsonObject *layer = json_object_new ();
  JsonArray *data = json_array_new ();

  json_object_set_string_member (layer, "type", "tilelayer");
  json_object_set_int_member (layer, "id", 1);
  json_object_set_string_member (layer, "name", "map");
  json_object_set_boolean_member (layer, "visible", TRUE);
  json_object_set_int_member (layer, "opacity", 1);
  set_map_size (layer);
  json_object_set_array_member (layer, "data", data);
  for (int row = 0; row < KARST_ROWS; row++)
    for (const uint8_t *tile = level->map[row]; tile < level->map[row] + KARST_COLUMNS; tile++)
      json_array_add_int_element (data, *tile != 0 ? *tile + 1 : 0);
  return layer;
}

JsonNode *
karst_tiled_export (KarstExport *export, GError **error)
{
  const KarstTileSet *set =
      karst_art_tile_set (&export->project->art, &export->project->levels[export->options.level]);
  const KarstLevel *level = &export->project->levels[export->options.level];
  g_autoptr (KarstPixels) pixels = karst_sheet_render_bank (set, level->colour);
  GBytes *png = karst_pixels_to_png (pixels, error);

  if (png == NULL)
    return NULL;

  g_autofree char *seal = karst_export_seal (png);
  g_autofree char *image =
      g_filename_display_basename (karst_export_add_companion (export, "-tiles.png", png));
  g_autofree char *paper =
      g_strdup_printf ("#%06x", karst_attribute_paper (level->colour) & 0xFFFFFF);
  g_autoptr (JsonObject) map = json_object_new ();
  JsonArray *tilesets = json_array_new (), *layers = json_array_new ();

  json_object_set_string_member (map, "type", "map");
  json_object_set_string_member (map, "version", "1.8");
  json_object_set_string_member (map, "orientation", "orthogonal");
  json_object_set_string_member (map, "renderorder", "right-down");
  json_object_set_string_member (map, "backgroundcolor", paper);
  set_map_size (map);
  set_tile_size (map);
  karst_tiled_add_property (map, "karst.tiles_sha256", "string",
                            json_node_init_string (json_node_alloc (), seal));
  json_array_add_object_element (tilesets, make_tileset (set, image, pixels));
  json_array_add_object_element (layers, make_tile_layer (level));
  if (export->options.part == KARST_PART_LEVEL)
    karst_tiled_export_objects (map, layers, level);
  json_object_set_array_member (map, "tilesets", tilesets);
  json_object_set_array_member (map, "layers", layers);
  return json_node_init_object (json_node_alloc (), map);
}
