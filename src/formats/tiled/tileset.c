/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/tiled/tileset.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "formats/pictures/cut.h"
#include "formats/pictures/sheet-import.h"
#include "formats/tiled/companion.h"
#include "formats/tiled/tree.h"

#define MAX_TILESETS 64
#define RGB_MASK     0xFFFFFF

struct KarstTileset
{
  KarstImport *import;
  int first_gid;
  const char *name;
  const char *source; /* its file, or NULL */
  char *folder;       /* that its paths start from */
  GError *fault;      /* why it has no art */

  bool is_open;
  JsonNode *tree;
  GHashTable *tiles; /* the trees of those that have one, by index */

  bool is_drawn;
  KarstSheet *art; /* if its tiles are 8x8 */
  bool *is_blank;  /* for each tile, whatever its size */
  int n_tiles;
};

KarstTileset *
karst_tileset_new (KarstImport *import, const KarstJson *json, const char *folder)
{
  KarstTileset *tileset = g_new (KarstTileset, 1);
  const char *source = karst_json_get_string_or (json, "source", NULL);

  *tileset = (KarstTileset){
    .import = import,
    .first_gid = karst_json_get_int_or (json, "firstgid", 1, KARST_GID_NUMBER, 1),
    .name = karst_json_get_string_or (json, "name", source != NULL ? source : ""),
    .source = source,
    .folder = g_strdup (folder),
    .tree = source == NULL && json->node != NULL ? json_node_ref (json->node) : NULL,
    .tiles = g_hash_table_new (NULL, NULL),
  };
  return tileset;
}

void
karst_tileset_free (KarstTileset *tileset)
{
  g_free (tileset->folder);
  g_clear_error (&tileset->fault);
  g_clear_pointer (&tileset->tree, json_node_unref);
  g_hash_table_unref (tileset->tiles);
  g_free (tileset->art);
  g_free (tileset->is_blank);
  g_free (tileset);
}

GPtrArray *
karst_tilesets_new (KarstImport *import, const KarstJson *owner, const char *folder)
{
  const KarstJson list = karst_json_member (owner, "tilesets");
  const KarstJson only = karst_json_member (owner, "tileset");
  GPtrArray *tilesets = g_ptr_array_new_with_free_func ((GDestroyNotify) karst_tileset_free);

  for (int i = 0; i < karst_json_length (&list, 0, MAX_TILESETS); i++)
    {
      const KarstJson json = karst_json_item (&list, i);

      g_ptr_array_add (tilesets, karst_tileset_new (import, &json, folder));
    }
  if (karst_json_exists (&only))
    g_ptr_array_add (tilesets, karst_tileset_new (import, &only, folder));
  return tilesets;
}

KarstTileset *
karst_tilesets_find (const GPtrArray *tilesets, uint32_t gid, int *index)
{
  const int number = (int) (gid & KARST_GID_NUMBER);
  KarstTileset *found = NULL;

  for (guint i = 0; i < tilesets->len; i++)
    {
      KarstTileset *tileset = tilesets->pdata[i];

      if (tileset->first_gid <= number && (found == NULL || tileset->first_gid > found->first_gid))
        found = tileset;
    }
  *index = number - (found != NULL ? found->first_gid : 1);
  return found;
}

static void
index_tiles (KarstTileset *tileset)
{
  const KarstJson json = karst_json_root (tileset->tree, &tileset->fault);
  const KarstJson tiles = karst_json_member (&json, "tiles");

  /* Before Tiled 1.2 the tiles were an object, and held nothing of Karst's. */
  if (!karst_json_exists (&tiles) || !JSON_NODE_HOLDS_ARRAY (tiles.node))
    return;
  for (int i = 0; i < karst_json_length (&tiles, 0, G_MAXINT); i++)
    {
      const KarstJson tile = karst_json_item (&tiles, i);

      g_hash_table_insert (tileset->tiles,
                           GINT_TO_POINTER (karst_json_get_int (&tile, "id", 0, G_MAXINT)),
                           tile.node);
    }
}

static void
open_once (KarstTileset *tileset)
{
  if (tileset->is_open)
    return;
  tileset->is_open = true;
  if (tileset->source != NULL)
    {
      g_autofree char *folder = g_steal_pointer (&tileset->folder);

      tileset->tree = karst_tiled_parse_companion (tileset->import, folder, tileset->source,
                                                   &tileset->folder, &tileset->fault);
    }
  if (tileset->tree != NULL)
    index_tiles (tileset);
  if (tileset->fault == NULL)
    return;
  g_clear_pointer (&tileset->tree, json_node_unref);
  g_hash_table_remove_all (tileset->tiles);
  karst_import_note (tileset->import, _ ("Tileset “%s” was left out: %s."), tileset->name,
                     tileset->fault->message);
}

JsonNode *
karst_tileset_get_tree (KarstTileset *tileset)
{
  open_once (tileset);
  return tileset->tree;
}

JsonNode *
karst_tileset_get_tile_tree (KarstTileset *tileset, int index)
{
  open_once (tileset);
  return g_hash_table_lookup (tileset->tiles, GINT_TO_POINTER (index));
}

/* How the tiles lie in the picture. */
typedef struct
{
  int width;
  int height;
  int margin;
  int spacing;
  const char *key; /* the colour that counts as transparent, or "" */
} Tiling;

/* The tiles edge to edge, so that what lies between them has no say in what is paper. */
static KarstPixels *
close_gaps (const KarstPixels *picture, const Tiling *tiling)
{
  const int step_x = tiling->width + tiling->spacing, step_y = tiling->height + tiling->spacing;
  const int columns = MAX (picture->width - tiling->margin + tiling->spacing, 0) / step_x;
  const int rows = MAX (picture->height - tiling->margin + tiling->spacing, 0) / step_y;
  const bool has_key = *tiling->key != '\0';
  const guint64 key = g_ascii_strtoull (tiling->key + (*tiling->key == '#'), NULL, 16) & RGB_MASK;
  KarstPixels *pixels = karst_pixels_new (columns * tiling->width, rows * tiling->height);

  for (int y = 0; y < pixels->height; y++)
    for (int x = 0; x < pixels->width; x++)
      {
        const KarstColour colour =
            karst_pixels_get (picture, tiling->margin + x + x / tiling->width * tiling->spacing,
                              tiling->margin + y + y / tiling->height * tiling->spacing);

        if (!has_key || (colour & RGB_MASK) != key)
          *karst_pixels_at (pixels, x, y) = colour;
      }
  return pixels;
}

/* A tile that is cut down to no art must be plain to count as blank: a faint texture may be rock.
 */
static void
find_blanks (KarstTileset *tileset, const KarstPixels *pixels, const Tiling *tiling)
{
  const KarstColour paper = karst_cut_find_paper (pixels);
  const int columns = pixels->width / tiling->width;

  tileset->n_tiles = columns * (pixels->height / tiling->height);
  tileset->is_blank = g_new (bool, tileset->n_tiles);
  for (int i = 0; i < tileset->n_tiles; i++)
    {
      const int left = i % columns * tiling->width, top = i / columns * tiling->height;
      const KarstColour first = karst_pixels_get (pixels, left, top);
      bool is_blank = karst_cut_is_paper (first, paper);

      for (int k = 1; is_blank && k < tiling->width * tiling->height; k++)
        is_blank =
            karst_pixels_get (pixels, left + k % tiling->width, top + k / tiling->width) == first;
      tileset->is_blank[i] = is_blank;
    }
}

static gboolean
read_art (KarstTileset *tileset, GError **error)
{
  const KarstJson json = karst_json_root (tileset->tree, error);
  const Tiling tiling = {
    .width = karst_json_get_int (&json, "tilewidth", 1, KARST_MAX_IMPORT_SIZE),
    .height = karst_json_get_int (&json, "tileheight", 1, KARST_MAX_IMPORT_SIZE),
    .margin = karst_json_get_int_or (&json, "margin", 0, KARST_MAX_IMPORT_SIZE, 0),
    .spacing = karst_json_get_int_or (&json, "spacing", 0, KARST_MAX_IMPORT_SIZE, 0),
    .key = karst_json_get_string_or (&json, "transparentcolor", ""),
  };
  const char *image = karst_json_get_string_or (&json, "image", "");

  if (*error != NULL)
    return FALSE;
  if (*image == '\0')
    return karst_fail (error, KARST_ERROR_UNSUPPORTED, _ ("it is not made from one picture file"));

  g_autoptr (GBytes) png =
      karst_tiled_read_companion (tileset->import, tileset->folder, image, error);
  g_autoptr (KarstPixels) picture =
      png != NULL ? karst_pixels_new_from_png (png, KARST_MAX_IMPORT_SIZE, error) : NULL;

  if (picture == NULL)
    return FALSE;

  g_autoptr (KarstPixels) pixels = close_gaps (picture, &tiling);

  if (tiling.width != KARST_TILE_SIZE || tiling.height != KARST_TILE_SIZE)
    {
      find_blanks (tileset, pixels, &tiling);
      return karst_fail (error, KARST_ERROR_UNSUPPORTED, _ ("its tiles are %d×%d, not 8×8"),
                         tiling.width, tiling.height);
    }
  tileset->art = karst_cut_shapes (pixels, error);
  return tileset->art != NULL;
}

static void
draw_once (KarstTileset *tileset)
{
  if (tileset->is_drawn || karst_tileset_get_tree (tileset) == NULL)
    return;
  tileset->is_drawn = true;
  if (!read_art (tileset, &tileset->fault))
    karst_import_note (tileset->import, _ ("The art of tileset “%s” was left out: %s."),
                       tileset->name, tileset->fault->message);
}

static int
get_behaviour (KarstTileset *tileset, int index)
{
  g_autoptr (GError) fault = NULL;
  const KarstJson tile = karst_json_root (karst_tileset_get_tile_tree (tileset, index), &fault);
  g_autofree char *id = tile.node != NULL ? karst_tiled_get_property (&tile, "behaviour") : NULL;

  if (id == NULL)
    return KARST_UNSTATED;
  for (int behaviour = 0; behaviour < KARST_N_BEHAVIOURS; behaviour++)
    if (g_ascii_strcasecmp (id, karst_behaviour_ids[behaviour]) == 0)
      return behaviour;
  karst_import_note (tileset->import, _ ("Tile %d’s behaviour, “%s”, is not one that Karst knows."),
                     index, id);
  return KARST_UNSTATED;
}

KarstIncomingTile
karst_tileset_get_tile (KarstTileset *tileset, int index)
{
  KarstIncomingTile tile = { .number = index, .behaviour = get_behaviour (tileset, index) };

  draw_once (tileset);
  if (tileset->art != NULL && index < karst_sheet_count (tileset->art))
    karst_incoming_tile_set_art (&tile, tileset->art->cells[index].lines);
  else if (index < tileset->n_tiles && tileset->is_blank[index])
    karst_incoming_tile_set_art (&tile, (const uint8_t[KARST_TILE_SIZE]){ 0 });
  return tile;
}

gboolean
karst_tileset_import (KarstTileset *tileset, GError **error)
{
  int behaviours[KARST_TILES];

  draw_once (tileset);
  if (tileset->art == NULL)
    return karst_fail (error, KARST_ERROR_INVALID, _ ("tileset “%s” gives no tiles: %s"),
                       tileset->name, tileset->fault != NULL ? tileset->fault->message : "");
  for (int i = 0; i < KARST_TILES; i++)
    behaviours[i] = get_behaviour (tileset, i);
  return karst_sheet_import_tiles (tileset->import, tileset->art, behaviours, error);
}
