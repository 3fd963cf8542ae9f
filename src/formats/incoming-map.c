/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/incoming-map.h"

#include "formats/level-tiles.h"

struct KarstIncomingMap
{
  KarstImport *import;
  const KarstIncomingTile *cells[KARST_ROWS][KARST_COLUMNS];
  int n_cells;
  GPtrArray *tiles;
  GHashTable *known; /* the same, as a set */
};

KarstIncomingMap *
karst_incoming_map_new (KarstImport *import)
{
  KarstIncomingMap *map = g_new0 (KarstIncomingMap, 1);

  map->import = import;
  map->tiles = g_ptr_array_new_with_free_func (g_free);
  map->known = g_hash_table_new (karst_incoming_tile_hash, karst_incoming_tile_equal);
  return map;
}

void
karst_incoming_map_free (KarstIncomingMap *map)
{
  g_hash_table_unref (map->known);
  g_ptr_array_unref (map->tiles);
  g_free (map);
}

bool
karst_incoming_map_set (KarstIncomingMap *map, KarstCell cell, const KarstIncomingTile *tile)
{
  KarstIncomingTile *known = g_hash_table_lookup (map->known, tile);
  const bool is_new = known == NULL;

  if (is_new)
    {
      known = g_memdup2 (tile, sizeof *tile);
      g_ptr_array_add (map->tiles, known);
      g_hash_table_add (map->known, known);
    }
  map->cells[cell.row][cell.column] = known;
  map->n_cells++;
  karst_import_add_clash (map->import, tile->clash, cell);
  return is_new;
}

int
karst_incoming_map_count (const KarstIncomingMap *map)
{
  return (int) map->tiles->len;
}

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  return (*(KarstIncomingTile *const *) a)->rank - (*(KarstIncomingTile *const *) b)->rank;
}

gboolean
karst_incoming_map_import (KarstIncomingMap *map, GError **error)
{
  KarstLevel *level = karst_import_get_level (map->import);

  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      if (map->cells[row][column] != NULL)
        level->map[row][column] = 0;
  g_ptr_array_sort (map->tiles, compare_ranks);
  if (!karst_import_place_tiles (map->import, map->tiles,
                                 map->n_cells == KARST_ROWS * KARST_COLUMNS, error))
    return FALSE;
  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      if (map->cells[row][column] != NULL)
        karst_incoming_tile_put (map->cells[row][column], level, (KarstCell){ column, row });
  map->import->parts |= KARST_PARTS (MAP);
  return TRUE;
}
