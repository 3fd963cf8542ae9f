/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/tiled/tileset.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "formats/bank-import.h"
#include "formats/tiled/companion.h"
#include "formats/tiled/tile-facts.h"
#include "formats/tiled/tree.h"

#define MAX_TILESETS 64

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
  KarstTilesetArt *art;
  GHashTable *facts; /* of the tiles that have been asked for, by index */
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
    .facts = g_hash_table_new_full (NULL, NULL, NULL, g_free),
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
  g_clear_pointer (&tileset->art, karst_tileset_art_free);
  g_hash_table_unref (tileset->facts);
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

/* Karst gives every tile a behaviour. */
bool
karst_tileset_is_own (KarstTileset *tileset)
{
  g_autoptr (GError) fault = NULL;
  const KarstJson last =
      karst_json_root (karst_tileset_get_tile_tree (tileset, KARST_TILES - 1), &fault);
  g_autofree char *id =
      last.node != NULL ? karst_tiled_get_property (&last, KARST_TILED_BEHAVIOUR) : NULL;

  return id != NULL;
}

/* NULL unless its tiles give art. */
static const KarstTilesetArt *
draw_once (KarstTileset *tileset)
{
  if (!tileset->is_drawn && karst_tileset_get_tree (tileset) != NULL)
    {
      const KarstJson json = karst_json_root (tileset->tree, &tileset->fault);

      tileset->art = karst_tileset_art_new (tileset->import, &json, tileset->folder,
                                            karst_tileset_is_own (tileset), &tileset->fault);
      if (tileset->art == NULL || !karst_tileset_art_check (tileset->art, &tileset->fault))
        karst_import_note (tileset->import, _ ("The art of tileset “%s” was left out: %s."),
                           tileset->name, tileset->fault->message);
    }
  tileset->is_drawn = true;
  return tileset->fault == NULL ? tileset->art : NULL;
}

static const KarstTileFacts *
get_facts (KarstTileset *tileset, int index)
{
  KarstTileFacts *facts = g_hash_table_lookup (tileset->facts, GINT_TO_POINTER (index));
  const KarstTilesetArt *art = draw_once (tileset);

  if (facts == NULL)
    {
      facts = g_new (KarstTileFacts, 1);
      *facts = karst_tile_facts_read (tileset->import, karst_tileset_get_tile_tree (tileset, index),
                                      index, art != NULL ? karst_tileset_art_count (art) : 0);
      facts->is_blank =
          art == NULL && tileset->art != NULL && karst_tileset_art_is_blank (tileset->art, index);
      g_hash_table_insert (tileset->facts, GINT_TO_POINTER (index), facts);
    }
  return facts;
}

static bool
has_art (KarstTileset *tileset, int index)
{
  return draw_once (tileset) != NULL && index < karst_tileset_art_count (tileset->art);
}

KarstCell
karst_tileset_get_size (KarstTileset *tileset, int index)
{
  return has_art (tileset, index) ? karst_tileset_art_get_size (tileset->art) : (KarstCell){ 0, 0 };
}

/* The cell of a larger tile takes that tile's behaviour only where something is drawn. */
static KarstIncomingTile
get_cell (KarstTileset *tileset, int index, KarstCell part)
{
  const KarstTileFacts *facts = get_facts (tileset, index);
  const KarstCell size = karst_tileset_art_get_size (tileset->art);
  KarstIncomingTile tile =
      karst_tileset_art_get_cell (tileset->art, &facts->frames, part, facts->colour);

  if (size.column * size.row == 1 || !karst_incoming_tile_is_unseen (&tile))
    tile.behaviour = facts->behaviour;
  return tile;
}

KarstIncomingTile
karst_tileset_get_tile (KarstTileset *tileset, int index, KarstCell part)
{
  const KarstCell size = karst_tileset_get_size (tileset, index);
  KarstIncomingTile tile = { .behaviour = get_facts (tileset, index)->behaviour };

  if (has_art (tileset, index))
    tile = get_cell (tileset, index, part);
  else if (get_facts (tileset, index)->is_blank)
    tile.detail = KARST_ART_LOOK;
  tile.number = size.column * size.row > 1 ? KARST_UNSTATED : index;
  karst_incoming_tile_keep_harmless (&tile);
  return tile;
}

gboolean
karst_tileset_import (KarstTileset *tileset, GError **error)
{
  const KarstTilesetArt *art = draw_once (tileset);

  if (art == NULL)
    return karst_fail (error, KARST_ERROR_INVALID, _ ("tileset “%s” gives no tiles: %s"),
                       tileset->name, tileset->fault != NULL ? tileset->fault->message : "");

  /* In Karst's own, the rest are frames. */
  const int count =
      MIN (karst_tileset_art_count (art), karst_tileset_is_own (tileset) ? KARST_TILES : G_MAXINT);
  const int across = karst_tileset_art_get_columns (art);
  const KarstCell size = karst_tileset_art_get_size (art);
  const int columns = across * size.column, rows = count / across * size.row;
  g_autofree KarstIncomingTile *tiles = g_new (KarstIncomingTile, (size_t) columns * rows);

  for (int y = 0; y < rows; y++)
    for (int x = 0; x < columns; x++)
      tiles[y * columns + x] = get_cell (tileset, y / size.row * across + x / size.column,
                                         (KarstCell){ x % size.column, y % size.row });
  return karst_import_tiles (tileset->import, tiles, columns, rows, error);
}
