/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/tiled/grid.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"

#define FLIPS      (KARST_GID_FLIP_X | KARST_GID_FLIP_Y | KARST_GID_TRANSPOSE)
#define UNNUMBERED (-1)

/* One of the different things in a grid. */
typedef struct
{
  uint32_t gid; /* without flips that cannot be made, or that change nothing */
  const KarstTileset *tileset;
  uint32_t index;
  bool has_art;
  uint8_t pixels[KARST_TILE_SIZE];
  int tile;
} Thing;

void
karst_grid_put (KarstGrid *grid, const KarstImport *import, int64_t x, int64_t y, uint32_t gid)
{
  KarstCell cell;

  if (karst_import_place (import, x, y, &cell))
    {
      grid->filled[cell.row][cell.column] = true;
      grid->gids[cell.row][cell.column] = gid & KARST_GID_NUMBER ? gid : 0;
    }
  else
    grid->outside += gid != 0;
}

int
karst_grid_find_tileset (const GArray *tilesets, uint32_t gid)
{
  const KarstTileset *all = (const KarstTileset *) tilesets->data;
  int found = -1;

  for (guint i = 0; i < tilesets->len; i++)
    if (all[i].first_gid <= (gid & KARST_GID_NUMBER)
        && (found < 0 || all[i].first_gid > all[found].first_gid))
      found = (int) i;
  return found;
}

void
karst_grid_import_tileset (KarstImport *import, const KarstTileset *tileset, const bool *kept)
{
  KarstTileSet *set = karst_import_get_tile_set (import);
  const int count = tileset->art != NULL ? tileset->art->columns * tileset->art->rows : 0;

  for (int tile = 0; tile < MIN (count, KARST_TILES); tile++)
    {
      import->parts |= KARST_PARTS (TILES);
      if (kept != NULL && kept[tile])
        continue;
      memcpy (set->tiles[tile], tileset->art->cells[tile], KARST_TILE_SIZE);
      if (tileset->behaviours[tile] != 0)
        set->behaviours[tile] = tileset->behaviours[tile] - 1;
    }
}

static void
flip (const uint8_t *from, uint32_t gid, uint8_t *to)
{
  for (int y = 0; y < KARST_TILE_SIZE; y++)
    for (int x = 0; x < KARST_TILE_SIZE; x++)
      {
        const int u = gid & KARST_GID_FLIP_X ? 7 - x : x, v = gid & KARST_GID_FLIP_Y ? 7 - y : y;

        if (gid & KARST_GID_TRANSPOSE ? from[u] & 0x80 >> v : from[v] & 0x80 >> u)
          to[y] |= 0x80 >> x;
      }
}

static Thing
describe (const GArray *tilesets, uint32_t gid)
{
  static const KarstTileset none = { .first_gid = 1 };
  const int found = karst_grid_find_tileset (tilesets, gid);
  Thing thing = {
    .gid = gid & KARST_GID_NUMBER,
    .tileset = found >= 0 ? &g_array_index (tilesets, KarstTileset, found) : &none,
    .tile = UNNUMBERED,
  };
  const KarstSheet *art = thing.tileset->art;

  thing.index = thing.gid - thing.tileset->first_gid;
  thing.has_art = art != NULL && thing.index < (uint32_t) (art->columns * art->rows);
  if (thing.has_art)
    {
      flip (art->cells[thing.index], gid, thing.pixels);
      if (memcmp (thing.pixels, art->cells[thing.index], KARST_TILE_SIZE) != 0)
        thing.gid |= gid & FLIPS;
    }
  return thing;
}

static int
compare_things (gconstpointer a, gconstpointer b)
{
  const uint32_t one = ((const Thing *) a)->gid, other = ((const Thing *) b)->gid;

  return (one > other) - (one < other);
}

static bool
is_blank (const Thing *thing)
{
  return thing->has_art && memcmp (thing->pixels, (uint8_t[KARST_TILE_SIZE]){ 0 }, 8) == 0;
}

/* A KarstBehaviour + 1, or 0. */
static int
stated_behaviour (const Thing *thing)
{
  return thing->index < KARST_TILES ? thing->tileset->behaviours[thing->index] : 0;
}

/* Whether the bank's tile already is what @thing would make it. */
static bool
is_held_by (const Thing *thing, const KarstTileSet *set, int tile)
{
  return (!thing->has_art || memcmp (set->tiles[tile], thing->pixels, KARST_TILE_SIZE) == 0)
         && (stated_behaviour (thing) == 0
             || stated_behaviour (thing) == set->behaviours[tile] + 1);
}

typedef struct
{
  bool shared[KARST_TILES];   /* used by other levels, and so never changed */
  bool reserved[KARST_TILES]; /* of some use to the project or the tileset */
  bool taken[KARST_TILES];    /* by this map */
} Numbers;

static int
find_number (const Numbers *numbers, const KarstTileSet *set, const Thing *thing)
{
  int best = UNNUMBERED;

  for (int tile = 1; tile < KARST_TILES; tile++)
    if (numbers->taken[tile])
      continue;
    else if (numbers->shared[tile])
      {
        if (thing->has_art && is_held_by (thing, set, tile))
          return tile;
      }
    else if (best == UNNUMBERED || numbers->reserved[tile] < numbers->reserved[best])
      best = tile;
  return best;
}

static void
give_art (KarstTileSet *set, const Thing *thing)
{
  if (thing->has_art)
    memcpy (set->tiles[thing->tile], thing->pixels, KARST_TILE_SIZE);
  if (stated_behaviour (thing) != 0)
    set->behaviours[thing->tile] = stated_behaviour (thing) - 1;
  else if (thing->has_art && thing->tile != (int) thing->index)
    set->behaviours[thing->tile] = thing->index > 0 && thing->index < KARST_TILES
                                       ? set->behaviours[thing->index]
                                       : KARST_BEHAVIOUR_SOLID;
}

static bool
clashes (const Numbers *numbers, const KarstTileSet *set, const Thing *thing)
{
  return thing->has_art && !(thing->gid & FLIPS) && thing->index < KARST_TILES
         && numbers->shared[thing->index] && !is_held_by (thing, set, (int) thing->index);
}

static gboolean
number_things (KarstImport *import, GArray *things, Numbers *numbers, GError **error)
{
  if (things->len == 0)
    return TRUE;

  Thing *const first = (Thing *) things->data, *const end = first + things->len;
  const KarstSheet *sheet = first->tileset->art;
  KarstTileSet *set = karst_import_get_tile_set (import);
  const bool has_empty = numbers->taken[0];
  int n_clashes = 0;

  if (things->len + has_empty > KARST_TILES + (guint) (has_empty && is_blank (first)))
    return karst_fail (error, KARST_ERROR_LIMIT,
                       _ ("the map has %u different tiles; the limit is %d"),
                       things->len + has_empty, KARST_TILES);

  karst_sheet_mark_reserved (import, numbers->reserved);
  if (sheet != NULL)
    memset (numbers->reserved, true, MIN (sheet->columns * sheet->rows, KARST_TILES));
  for (Thing *thing = first; thing < end; thing++)
    if (!(thing->gid & FLIPS) && thing->index < KARST_TILES && !clashes (numbers, set, thing)
        && (!numbers->taken[thing->index] || (thing->index == 0 && has_empty && is_blank (thing))))
      numbers->taken[thing->tile = (int) thing->index] = true;

  for (Thing *thing = first; thing < end; thing++)
    {
      if (thing->tile == UNNUMBERED)
        {
          if ((thing->tile = find_number (numbers, set, thing)) == UNNUMBERED)
            return karst_fail (
                error, KARST_ERROR_LIMIT,
                _ ("the bank has no room for the map’s tiles beside those in use; to "
                   "replace them in every level, import the part “tiles” first"));
          numbers->taken[thing->tile] = true;
          if (clashes (numbers, set, thing))
            n_clashes++;
          else
            karst_import_note (import,
                               thing->gid & FLIPS
                                   ? _ ("A flipped tile %u became the mirrored tile %d.")
                                   : _ ("Tile %u was remapped to %d, as its own number is taken or "
                                        "too high."),
                               thing->index, thing->tile);
        }
      if (!numbers->shared[thing->tile])
        give_art (set, thing);
    }
  if (n_clashes > 0)
    karst_import_note (
        import,
        _ ("Tiles remapped, as other levels have different ones at their numbers: %d. "
           "To replace those in every level, import the part “tiles” first."),
        n_clashes);
  return TRUE;
}

gboolean
karst_grid_import (KarstImport *import, const KarstGrid *grid, const GArray *tilesets,
                   GError **error)
{
  g_autoptr (GArray) things = g_array_new (FALSE, FALSE, sizeof (Thing));
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  const uint32_t *gids = (const uint32_t *) grid->gids;
  const bool *filled = (const bool *) grid->filled;
  uint8_t *map = (uint8_t *) karst_import_get_level (import)->map;
  Numbers numbers = { 0 };
  int lost_flips = 0;

  for (int i = 0; i < KARST_ROWS * KARST_COLUMNS; i++)
    {
      numbers.taken[0] |= filled[i] && gids[i] == 0;
      if (gids[i] == 0)
        continue;

      const Thing thing = describe (tilesets, gids[i]);

      lost_flips += (gids[i] & FLIPS) && !thing.has_art;
      if (g_hash_table_add (seen, GUINT_TO_POINTER (thing.gid)))
        g_array_append_val (things, thing);
    }
  g_array_sort (things, compare_things);
  karst_sheet_mark_shared (import, numbers.shared);
  if (tilesets->len > 0)
    karst_grid_import_tileset (import,
                               things->len > 0 ? g_array_index (things, Thing, 0).tileset
                                               : (KarstTileset *) tilesets->data,
                               numbers.shared);
  if (numbers.taken[0] && !numbers.shared[0] && (import->parts & KARST_PARTS (TILES))
      && !g_array_index (tilesets, KarstTileset, 0).behaviours[0])
    memset (karst_import_get_tile_set (import)->tiles[0], 0, KARST_TILE_SIZE);
  if (!number_things (import, things, &numbers, error))
    return FALSE;

  for (int i = 0; i < KARST_ROWS * KARST_COLUMNS; i++)
    {
      const Thing thing = gids[i] != 0 ? describe (tilesets, gids[i]) : (Thing){ 0 };
      guint at;

      if (filled[i])
        map[i] = g_array_binary_search (things, &thing, compare_things, &at)
                     ? g_array_index (things, Thing, at).tile
                     : 0;
    }
  if (lost_flips > 0)
    karst_import_note (import, _ ("Flipped cells left unflipped, for want of 8×8 art: %d."),
                       lost_flips);
  karst_import_note_outside (import, grid->outside);
  import->parts |= KARST_PARTS (MAP);
  return TRUE;
}
