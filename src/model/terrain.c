/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/terrain.h"

#include <glib.h>

typedef struct
{
  KarstLevel *level;
  const KarstTileSet *set;
  const KarstTerrain *owners[KARST_TILES]; /* NULL for a tile of no terrain */
} Ground;

static void
claim_tiles (Ground *ground, const KarstTerrain *terrain)
{
  for (int i = 0; i < KARST_TERRAIN_TILES; i++)
    if (terrain->tiles[i] != 0)
      ground->owners[terrain->tiles[i]] = terrain;
}

static bool
is_rock (const Ground *ground, int column, int row)
{
  uint8_t tile;

  if (row < 0 || row >= KARST_ROWS)
    return true;
  tile = ground->level->map[row][(uint8_t) column];
  return ground->owners[tile] != NULL || karst_tile_set_is_solid (ground->set, tile);
}

static int
find_shape (const Ground *ground, int column, int row)
{
  /* In the order of the side bits, and of the notches. */
  static const KarstCell sides[] = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } };
  static const KarstCell corners[] = { { 1, -1 }, { 1, 1 }, { -1, 1 }, { -1, -1 } };
  int shape = 0;

  for (size_t i = 0; i < G_N_ELEMENTS (sides); i++)
    shape |= is_rock (ground, column + sides[i].column, row + sides[i].row) << i;

  for (size_t i = 0; i < G_N_ELEMENTS (corners) && shape == KARST_TERRAIN_INSIDE; i++)
    if (!is_rock (ground, column + corners[i].column, row + corners[i].row))
      shape = KARST_TERRAIN_NOTCH_NE + (int) i;
  return shape;
}

static bool
touches (const KarstRegion *region, int column, int row)
{
  for (int y = MAX (row - 1, 0); y <= MIN (row + 1, KARST_ROWS - 1); y++)
    for (int x = column - 1; x <= column + 1; x++)
      if (region->cells[y][(uint8_t) x])
        return true;
  return false;
}

void
karst_terrain_paint (KarstLevel *level, const KarstTileSet *set, int terrain,
                     const KarstRegion *region, bool rock)
{
  Ground ground = { .level = level, .set = set };

  for (int i = 0; i < set->n_terrains; i++)
    claim_tiles (&ground, &set->terrains[i]);
  /* A tile that two terrains share goes to the one in hand. */
  claim_tiles (&ground, &set->terrains[terrain]);

  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      if (region->cells[row][column] && (rock || is_rock (&ground, column, row)))
        level->map[row][column] = rock ? set->terrains[terrain].tiles[KARST_TERRAIN_INSIDE] : 0;

  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      {
        const KarstTerrain *owner = ground.owners[level->map[row][column]];

        if (owner != NULL && touches (region, column, row))
          {
            const uint8_t tile = owner->tiles[find_shape (&ground, column, row)];

            level->map[row][column] = tile != 0 ? tile : owner->tiles[KARST_TERRAIN_INSIDE];
          }
      }
}
