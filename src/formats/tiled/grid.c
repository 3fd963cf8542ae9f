/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/tiled/grid.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "formats/incoming-map.h"

#define FLIPS (KARST_GID_FLIP_X | KARST_GID_FLIP_Y | KARST_GID_TRANSPOSE)

static KarstCell
get_scale (const KarstGrid *grid)
{
  return (KarstCell){ MAX (grid->cut.column, 1), MAX (grid->cut.row, 1) };
}

/* Where the source's first cell starts in the level. */
static KarstCell
get_corner (const KarstGrid *grid, const KarstImport *import)
{
  return (KarstCell){ import->options.origin_column + grid->shift.column,
                      import->options.origin_row + grid->shift.row };
}

void
karst_grid_put (KarstGrid *grid, const KarstImport *import, int64_t x, int64_t y, uint32_t gid)
{
  const KarstCell scale = get_scale (grid), corner = get_corner (grid, import);
  const int64_t left = corner.column + x * scale.column, right = left + scale.column;
  const int64_t top = corner.row + y * scale.row, bottom = top + scale.row;

  for (int64_t row = MAX (top, 0); row < MIN (bottom, KARST_ROWS); row++)
    for (int64_t column = MAX (left, 0); column < MIN (right, KARST_COLUMNS); column++)
      {
        grid->filled[row][column] = true;
        grid->gids[row][column] = gid & KARST_GID_NUMBER ? gid & (KARST_GID_NUMBER | FLIPS) : 0;
      }
  grid->outside +=
      gid != 0 && (left < 0 || top < 0 || right > KARST_COLUMNS || bottom > KARST_ROWS);
}

typedef struct
{
  const GPtrArray *tilesets;
  KarstCell scale;
  bool has_empty_cells;
  KarstIncomingTile air;
  int n_lost_flips;
  bool crops; /* some tile is larger than its cell */
} Describer;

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

/* A flip that changes nothing gives the plain tile. */
static void
flip_tile (KarstIncomingTile *tile, uint32_t gid)
{
  const KarstTile plain = tile->art;

  flip (plain.lines, gid, tile->art.lines);
  for (int i = 0; i < plain.animation.n_frames; i++)
    flip (plain.animation.frames[i], gid, tile->art.animation.frames[i]);
  tile->is_mirrored = tile->number != KARST_UNSTATED && !karst_tile_equal (&plain, &tile->art);
}

/* In a level that Karst exported, the first tile is what an empty cell looks like. */
static KarstIncomingTile
describe_air (const GPtrArray *tilesets)
{
  KarstIncomingTile air = { .behaviour = KARST_UNSTATED };

  if (tilesets->len > 0 && karst_tileset_is_own (tilesets->pdata[0]))
    air = karst_tileset_get_tile (tilesets->pdata[0], 0, (KarstCell){ 0, 0 });
  air.number = 0;
  air.is_air = true;
  return air;
}

/* Which cell of a tile of this @size shows at @part of the map's cell, if any. Tiled stands a tile
 * in its cell's bottom left corner. */
static bool
find_part (Describer *describer, uint32_t gid, KarstCell size, KarstCell *part)
{
  const KarstCell shown = gid & KARST_GID_TRANSPOSE ? (KarstCell){ size.row, size.column } : size;
  const int x = part->column, y = part->row + shown.row - describer->scale.row;
  const int u = gid & KARST_GID_FLIP_X ? shown.column - 1 - x : x;
  const int v = gid & KARST_GID_FLIP_Y ? shown.row - 1 - y : y;

  describer->crops |= shown.column > describer->scale.column || shown.row > describer->scale.row;
  *part = gid & KARST_GID_TRANSPOSE ? (KarstCell){ v, u } : (KarstCell){ u, v };
  return x < shown.column && y >= 0;
}

static KarstIncomingTile
describe (Describer *describer, uint32_t gid, KarstCell part)
{
  if (gid == 0)
    return describer->air;

  int index;
  KarstTileset *tileset = karst_tilesets_find (describer->tilesets, gid, &index);
  const KarstCell size =
      tileset != NULL ? karst_tileset_get_size (tileset, index) : (KarstCell){ 0, 0 };

  if (size.column > 0 && !find_part (describer, gid, size, &part))
    return describer->air;

  KarstIncomingTile tile =
      tileset != NULL ? karst_tileset_get_tile (tileset, index, part)
                      : (KarstIncomingTile){ .number = index, .behaviour = KARST_UNSTATED };

  tile.rank = (int) (gid & KARST_GID_NUMBER);
  /* In a map without empty cells, the first tile is the background, whether it is cut or not. */
  if (index == 0 && tile.number == KARST_UNSTATED && tile.behaviour == KARST_UNSTATED
      && !describer->has_empty_cells)
    tile.behaviour = KARST_BEHAVIOUR_BACKDROP;
  if (gid & FLIPS)
    flip_tile (&tile, gid);
  describer->n_lost_flips += (gid & FLIPS) && tile.detail == KARST_ART_NONE;
  return tile;
}

static bool
has_empty_cells (const KarstGrid *grid)
{
  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      if (grid->filled[row][column] && grid->gids[row][column] == 0)
        return true;
  return false;
}

static int
wrap (int number, int size)
{
  return (number % size + size) % size;
}

static void
note_losses (KarstImport *import, const Describer *describer, int n_mirrored)
{
  if (n_mirrored > 0)
    karst_import_note (import, _ ("Flipped tiles that became mirrored ones: %d."), n_mirrored);
  if (describer->n_lost_flips > 0)
    karst_import_note (import, _ ("Flipped cells left unflipped, for want of 8×8 art: %d."),
                       describer->n_lost_flips);
  if (describer->crops)
    karst_import_note (import,
                       _ ("Tiles that are larger than the map’s cells were cropped to them."));
}

gboolean
karst_grid_import (KarstImport *import, const KarstGrid *grid, const GPtrArray *tilesets,
                   GError **error)
{
  const KarstCell scale = get_scale (grid), corner = get_corner (grid, import);
  Describer describer = { .tilesets = tilesets,
                          .scale = scale,
                          .has_empty_cells = has_empty_cells (grid),
                          .air = describe_air (tilesets) };
  g_autoptr (KarstIncomingMap) map = karst_incoming_map_new (import);
  int n_mirrored = 0;

  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      if (grid->filled[row][column])
        {
          const KarstCell part = { wrap (column - corner.column, scale.column),
                                   wrap (row - corner.row, scale.row) };
          const KarstIncomingTile tile = describe (&describer, grid->gids[row][column], part);

          n_mirrored +=
              karst_incoming_map_set (map, (KarstCell){ column, row }, &tile) && tile.is_mirrored;
        }

  /* The empty cell and a blank tile may be one. */
  if (karst_incoming_map_count (map) > KARST_TILES + 1)
    return karst_fail (error, KARST_ERROR_LIMIT,
                       grid->cut.column > 0
                           ? _ ("cut into cells, the map has %u different tiles; the limit is %d")
                           : _ ("the map has %u different tiles; the limit is %d"),
                       (guint) karst_incoming_map_count (map), KARST_TILES);
  if (!karst_incoming_map_import (map, error))
    return FALSE;
  note_losses (import, &describer, n_mirrored);
  karst_import_note_outside (import, grid->outside);
  return TRUE;
}
