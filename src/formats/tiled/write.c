/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/tiled/write.h"

#include "formats/pictures/sheet.h"
#include "formats/tiled/objects.h"
#include "formats/tiled/settings.h"
#include "formats/tiled/tile-facts.h"
#include "formats/tiled/tree.h"
#include "formats/tiled/type-names.h"
#include "render/screen.h"

#define FIRST_GID 1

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

static void
add_tileset (JsonObject *map, const KarstTileSet *set, const char *image, const KarstSheet *sheet)
{
  JsonObject *tileset = karst_tiled_add_item (map, "tilesets");

  json_object_set_int_member (tileset, "firstgid", FIRST_GID);
  json_object_set_string_member (tileset, "name", "tiles");
  set_tile_size (tileset);
  json_object_set_int_member (tileset, "tilecount", karst_sheet_count (sheet));
  json_object_set_int_member (tileset, "columns", sheet->columns);
  json_object_set_string_member (tileset, "image", image);
  json_object_set_int_member (tileset, "imagewidth", (gint64) sheet->columns * KARST_TILE_SIZE);
  json_object_set_int_member (tileset, "imageheight", (gint64) sheet->rows * KARST_TILE_SIZE);
  karst_tile_facts_write (tileset, set);
}

/* Tile 0 is Tiled's empty cell, unless it has a colour to show. */
static void
add_tile_layer (JsonObject *map, const KarstLevel *level, const KarstTileSet *set)
{
  const bool has_empty_cells = set->colours[0] == KARST_FOLLOWS_LEVEL;
  JsonObject *layer = karst_tiled_add_layer (map, "tilelayer", "map");
  JsonArray *data = json_array_new ();

  set_map_size (layer);
  json_object_set_array_member (layer, "data", data);
  for (int row = 0; row < KARST_ROWS; row++)
    for (const uint8_t *tile = level->map[row]; tile < level->map[row] + KARST_COLUMNS; tile++)
      json_array_add_int_element (data, *tile == 0 && has_empty_cells ? 0 : *tile + FIRST_GID);
}

JsonNode *
karst_tiled_write (KarstExport *export, GError **error)
{
  const KarstLevel *level = &export->project->levels[export->options.level];
  const KarstTileSet *set = karst_art_tile_set (&export->project->art, level);
  const bool is_level = export->options.part == KARST_PART_LEVEL;
  g_autoptr (KarstSheet) sheet = karst_sheet_new_from_bank (set, true);
  g_autoptr (KarstPixels) pixels = karst_sheet_render (sheet, level->colour);
  GBytes *png = karst_pixels_to_png (pixels, error);

  if (png == NULL)
    return NULL;

  g_autofree char *seal = karst_export_seal (png);
  g_autofree char *image =
      g_filename_display_basename (karst_export_add_companion (export, "-tiles.png", png));
  g_autofree char *paper =
      g_strdup_printf ("#%06x", karst_attribute_paper (level->colour) & 0xFFFFFF);
  g_autoptr (JsonObject) map = json_object_new ();

  json_object_set_string_member (map, "type", "map");
  json_object_set_string_member (map, "version", "1.8");
  json_object_set_string_member (map, "orientation", "orthogonal");
  json_object_set_string_member (map, "renderorder", "right-down");
  json_object_set_string_member (map, "backgroundcolor", paper);
  set_map_size (map);
  set_tile_size (map);
  if (is_level)
    {
      karst_tiled_write_settings (map, level);
      karst_tiled_write_type_names (map, &export->project->art, level);
    }
  karst_tiled_add_text (map, "karst.tiles_sha256", seal);
  add_tileset (map, set, image, sheet);
  add_tile_layer (map, level, set);
  if (is_level)
    karst_tiled_write_objects (map, level);
  return json_node_init_object (json_node_alloc (), map);
}
