/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/tiled/grid.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"

#define FLIPS (KARST_GID_FLIP_X | KARST_GID_FLIP_Y | KARST_GID_TRANSPOSE)

/* The different tiles of a grid. */
typedef struct
{
  const GPtrArray *tilesets;
  KarstIncomingTile all[KARST_ROWS * KARST_COLUMNS];
  int count;
  GHashTable *by_gid;
  int n_mirrored;
  int n_lost_flips;
} Tiles;

static void
free_tiles (Tiles *tiles)
{
  g_hash_table_unref (tiles->by_gid);
  g_free (tiles);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Tiles, free_tiles)

void
karst_grid_put (KarstGrid *grid, const KarstImport *import, int64_t x, int64_t y, uint32_t gid)
{
  KarstCell cell;

  if (karst_import_place (import, x, y, &cell))
    {
      grid->filled[cell.row][cell.column] = true;
      grid->gids[cell.row][cell.column] =
          gid & KARST_GID_NUMBER ? gid & (KARST_GID_NUMBER | FLIPS) : 0;
    }
  else
    grid->outside += gid != 0;
}

static void
flip (const uint8_t *from, uint32_t gid, uint8_t *to)
{
  memset (to, 0, KARST_TILE_SIZE);
  for (int y = 0; y < KARST_TILE_SIZE; y++)
    for (int x = 0; x < KARST_TILE_SIZE; x++)
      {
        const int u = gid & KARST_GID_FLIP_X ? 7 - x : x, v = gid & KARST_GID_FLIP_Y ? 7 - y : y;

        if (gid & KARST_GID_TRANSPOSE ? from[u] & 0x80 >> v : from[v] & 0x80 >> u)
          to[y] |= 0x80 >> x;
      }
}

static KarstIncomingTile
describe (const GPtrArray *tilesets, uint32_t gid)
{
  int index;
  KarstTileset *tileset = karst_tilesets_find (tilesets, gid, &index);

  return tileset != NULL ? karst_tileset_get_tile (tileset, index)
                         : (KarstIncomingTile){ .number = index, .behaviour = KARST_UNSTATED };
}

/* In a level that Karst exported, the first tile is what an empty cell looks like. */
static KarstIncomingTile
describe_air (const GPtrArray *tilesets)
{
  KarstIncomingTile air = { .behaviour = KARST_UNSTATED };

  if (tilesets->len > 0 && karst_tileset_get_tile_tree (tilesets->pdata[0], 0) != NULL)
    {
      const KarstIncomingTile first = karst_tileset_get_tile (tilesets->pdata[0], 0);

      if (first.behaviour == KARST_BEHAVIOUR_EMPTY)
        air = first;
    }
  air.is_air = true;
  return air;
}

static KarstIncomingTile *
find (const Tiles *tiles, uint32_t gid)
{
  return g_hash_table_lookup (tiles->by_gid, GUINT_TO_POINTER (gid));
}

static KarstIncomingTile *
add (Tiles *tiles, KarstIncomingTile tile)
{
  tiles->all[tiles->count] = tile;
  return &tiles->all[tiles->count++];
}

/* A flip that cannot be made, or that changes nothing, gives the plain tile. */
static KarstIncomingTile *
add_flipped (Tiles *tiles, uint32_t gid, const KarstTileSet *set)
{
  const uint32_t plain_gid = gid & KARST_GID_NUMBER;
  KarstIncomingTile *plain = find (tiles, plain_gid);
  const KarstIncomingTile model = plain != NULL ? *plain : describe (tiles->tilesets, plain_gid);
  KarstIncomingTile mirrored = model;

  flip (model.lines, gid, mirrored.lines);
  if (memcmp (mirrored.lines, model.lines, KARST_TILE_SIZE) == 0)
    {
      if (plain == NULL)
        g_hash_table_insert (tiles->by_gid, GUINT_TO_POINTER (plain_gid),
                             plain = add (tiles, model));
      return plain;
    }
  if (model.behaviour == KARST_UNSTATED && model.number > 0 && model.number < KARST_TILES)
    mirrored.behaviour = set->behaviours[model.number];
  mirrored.number = KARST_UNSTATED;
  tiles->n_mirrored++;
  return add (tiles, mirrored);
}

static int
compare_gids (gconstpointer a, gconstpointer b)
{
  const uint32_t one = *(const uint32_t *) a, other = *(const uint32_t *) b;

  return (one > other) - (one < other);
}

/* In the order of their gids, so that an earlier tileset has the first claim on a number. */
static Tiles *
collect_tiles (KarstImport *import, const KarstGrid *grid, const GPtrArray *tilesets)
{
  g_autoptr (GArray) gids = g_array_new (FALSE, FALSE, sizeof (uint32_t));
  Tiles *tiles = g_new0 (Tiles, 1);

  tiles->tilesets = tilesets;
  tiles->by_gid = g_hash_table_new (NULL, NULL);
  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      if (grid->filled[row][column])
        g_array_append_val (gids, grid->gids[row][column]);
  g_array_sort (gids, compare_gids);

  for (guint i = 0; i < gids->len; i++)
    {
      const uint32_t gid = g_array_index (gids, uint32_t, i);

      if (find (tiles, gid) == NULL)
        g_hash_table_insert (tiles->by_gid, GUINT_TO_POINTER (gid),
                             gid == 0 ? add (tiles, describe_air (tilesets))
                             : gid & FLIPS
                                 ? add_flipped (tiles, gid, karst_import_get_tile_set (import))
                                 : add (tiles, describe (tilesets, gid)));
      tiles->n_lost_flips += (gid & FLIPS) && !find (tiles, gid)->has_art;
    }
  return tiles;
}

gboolean
karst_grid_import (KarstImport *import, const KarstGrid *grid, const GPtrArray *tilesets,
                   GError **error)
{
  KarstLevel *level = karst_import_get_level (import);
  g_autoptr (Tiles) tiles = collect_tiles (import, grid, tilesets);

  /* The empty cell and a blank tile may be one. */
  if (tiles->count > KARST_TILES + 1)
    return karst_fail (error, KARST_ERROR_LIMIT,
                       _ ("the map has %u different tiles; the limit is %d"), (guint) tiles->count,
                       KARST_TILES);
  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      if (grid->filled[row][column])
        level->map[row][column] = 0;
  if (!karst_import_place_tiles (import, tiles->all, tiles->count, error))
    return FALSE;
  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      if (grid->filled[row][column])
        karst_incoming_tile_put (find (tiles, grid->gids[row][column]), level,
                                 (KarstCell){ column, row });

  if (tiles->n_mirrored > 0)
    karst_import_note (import, _ ("Flipped tiles that became mirrored ones: %d."),
                       tiles->n_mirrored);
  if (tiles->n_lost_flips > 0)
    karst_import_note (import, _ ("Flipped cells left unflipped, for want of 8×8 art: %d."),
                       tiles->n_lost_flips);
  karst_import_note_outside (import, grid->outside);
  import->parts |= KARST_PARTS (MAP);
  return TRUE;
}
