/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/brush-art.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "model/bank.h"

#define LAST (KARST_TILE_SIZE - 1)

#define TERRAIN_COLUMNS 6
#define TERRAIN_ROWS    4

enum
{
  N = KARST_TERRAIN_NORTH,
  E = KARST_TERRAIN_EAST,
  S = KARST_TERRAIN_SOUTH,
  W = KARST_TERRAIN_WEST,
};

/* A block, a pillar, a beam and a lone rock, and then the four cells round a hole. */
static const KarstSlot slots[] = {
  [E | S] = { 0, 0, N_ ("Top left slope") },
  [E | S | W] = { 1, 0, N_ ("Floor") },
  [S | W] = { 2, 0, N_ ("Top right slope") },
  [N | E | S] = { 0, 1, N_ ("Left face") },
  [N | E | S | W] = { 1, 1, N_ ("Inside") },
  [N | S | W] = { 2, 1, N_ ("Right face") },
  [N | E] = { 0, 2, N_ ("Bottom left slope") },
  [N | E | W] = { 1, 2, N_ ("Ceiling") },
  [N | W] = { 2, 2, N_ ("Bottom right slope") },
  [S] = { 3, 0, N_ ("Pillar’s top") },
  [N | S] = { 3, 1, N_ ("Pillar") },
  [N] = { 3, 2, N_ ("Pillar’s foot") },
  [E] = { 0, 3, N_ ("Beam’s left end") },
  [E | W] = { 1, 3, N_ ("Beam") },
  [W] = { 2, 3, N_ ("Beam’s right end") },
  [0] = { 3, 3, N_ ("Lone rock") },
  [KARST_TERRAIN_NOTCH_SE] = { 4, 0, N_ ("Air at the bottom right") },
  [KARST_TERRAIN_NOTCH_SW] = { 5, 0, N_ ("Air at the bottom left") },
  [KARST_TERRAIN_NOTCH_NE] = { 4, 1, N_ ("Air at the top right") },
  [KARST_TERRAIN_NOTCH_NW] = { 5, 1, N_ ("Air at the top left") },
  [KARST_LADDER_SLOT] = { 0, 0, N_ ("Ladder’s head, left") },
  { 1, 0, N_ ("Ladder’s head, right") },
  { 0, 1, N_ ("Rung, left") },
  { 1, 1, N_ ("Rung, right") },
};

G_STATIC_ASSERT (G_N_ELEMENTS (slots) == KARST_N_SLOTS);

const KarstSlot *
karst_slot_get (int slot)
{
  return &slots[slot];
}

uint8_t *
karst_slot_tile (const KarstTileSet *set, int terrain, int slot)
{
  if (slot < KARST_LADDER_SLOT)
    return (uint8_t *) &set->terrains[terrain].tiles[slot];
  return (uint8_t *) &(slots[slot].row == 0 ? set->ladder.head
                                            : set->ladder.rung)[slots[slot].column];
}

/* The sides of the tile that @pixel lies beyond. */
static int
get_sides_crossed (KarstCell pixel)
{
  return (pixel.row < 0 ? N : 0) | (pixel.column > LAST ? E : 0) | (pixel.row > LAST ? S : 0)
         | (pixel.column < 0 ? W : 0);
}

static bool
is_cut_by_slope (int rock_sides, KarstCell pixel)
{
  const bool is_slope = (rock_sides & (N | S)) != 0 && (rock_sides & (N | S)) != (N | S)
                        && (rock_sides & (E | W)) != 0 && (rock_sides & (E | W)) != (E | W);
  const int across = rock_sides & E ? pixel.column : LAST - pixel.column;
  const int down = rock_sides & S ? pixel.row : LAST - pixel.row;

  return is_slope && across + down < LAST;
}

bool
karst_slot_has_rock (int slot, KarstCell pixel)
{
  static const int open_corners[] = { N | E, S | E, S | W, N | W };
  const int crossed = get_sides_crossed (pixel);

  if (slot >= KARST_TERRAIN_NOTCH_NE)
    return crossed != open_corners[slot - KARST_TERRAIN_NOTCH_NE];
  return crossed != 0 ? (slot & crossed) == crossed : !is_cut_by_slope (slot, pixel);
}

KarstMosaic
karst_slot_mosaic (const KarstTileSet *set, int terrain, int slot)
{
  const bool is_ladder = slot >= KARST_LADDER_SLOT;
  const int first = is_ladder ? KARST_LADDER_SLOT : 0;
  const int end = is_ladder ? KARST_N_SLOTS : KARST_LADDER_SLOT;
  KarstStamp stamp = { .width = is_ladder ? 2 : TERRAIN_COLUMNS,
                       .height = is_ladder ? 2 : TERRAIN_ROWS };

  for (int i = first; i < end; i++)
    stamp.tiles[slots[i].row][slots[i].column] = *karst_slot_tile (set, terrain, i);
  return karst_mosaic_from_stamp (&stamp);
}

int
karst_terrain_of_mosaic (const KarstTileSet *set, const KarstMosaic *mosaic)
{
  for (int terrain = 0; terrain < set->n_terrains; terrain++)
    {
      KarstMosaic laid_out = karst_slot_mosaic (set, terrain, 0);

      laid_out.tile_set = mosaic->tile_set;
      if (karst_mosaic_equal (&laid_out, mosaic))
        return terrain;
    }
  return -1;
}

static bool
has_air_within (int slot, KarstCell pixel, int distance)
{
  for (int y = pixel.row - distance; y <= pixel.row + distance; y++)
    for (int x = pixel.column - distance; x <= pixel.column + distance; x++)
      if (!karst_slot_has_rock (slot, (KarstCell){ x, y }))
        return true;
  return false;
}

/* A line of ink along the air, a line of paper within that, and then the inside's pattern. */
static KarstBitmap
cut_edge (int slot, const KarstBitmap *inside)
{
  KarstBitmap edge = { 0 };

  for (KarstCell pixel = { 0, 0 }; pixel.row <= LAST; pixel.row++)
    for (pixel.column = 0; pixel.column <= LAST; pixel.column++)
      {
        const bool on_rim = karst_slot_has_rock (slot, pixel) && has_air_within (slot, pixel, 1);
        const bool on_pattern =
            !has_air_within (slot, pixel, 2) && karst_bitmap_get (inside, pixel.column, pixel.row);

        karst_bitmap_set (&edge, pixel.column, pixel.row, on_rim || on_pattern);
      }
  return edge;
}

gboolean
karst_terrain_draw_edges (KarstTileSet *set, int terrain, GError **error)
{
  const uint8_t *tiles = set->terrains[terrain].tiles;
  const uint8_t inside = tiles[KARST_TERRAIN_INSIDE];

  for (int slot = 0; slot < KARST_TERRAIN_TILES; slot++)
    if (tiles[slot] == 0 || memchr (tiles, tiles[slot], slot) != NULL)
      return karst_fail (error, KARST_ERROR_INVALID, _ ("“%s” needs a tile of its own first"),
                         _ (slots[slot].title));

  for (int slot = 0; slot < KARST_TERRAIN_TILES; slot++)
    {
      set->colours[tiles[slot]] = set->colours[inside];
      set->animations[tiles[slot]] = set->animations[inside];
      for (int frame = 0; frame < karst_tile_set_count_frames (set, inside); frame++)
        {
          const KarstBitmap texture = karst_tile_set_get_tile (set, inside, frame);
          const KarstBitmap edge = cut_edge (slot, &texture);

          karst_tile_set_set_tile (set, tiles[slot], frame, &edge);
        }
    }
  return TRUE;
}

/* The terrain's own shape in the bank if there is room for that, and else whatever is free. */
static bool
find_free_tiles (const KarstProject *project, int tile_set, uint8_t tiles[KARST_TERRAIN_TILES])
{
  const int columns = karst_bank_layout (KARST_BANK_TILES)->columns;
  bool is_free[KARST_TILES];
  int corner, found = 0;

  karst_bank_find_free (project, KARST_BANK_TILES, tile_set, is_free);
  memset (is_free + KARST_FIRST_INTERIOR_TILE, false, KARST_TILES - KARST_FIRST_INTERIOR_TILE);
  corner = karst_bank_find_room (KARST_BANK_TILES, is_free, TERRAIN_COLUMNS, TERRAIN_ROWS);

  if (corner >= 0)
    for (; found < KARST_TERRAIN_TILES; found++)
      tiles[found] = corner + slots[found].row * columns + slots[found].column;
  for (int tile = 0; tile < KARST_TILES && found < KARST_TERRAIN_TILES; tile++)
    if (is_free[tile])
      tiles[found++] = tile;
  return found == KARST_TERRAIN_TILES;
}

gboolean
karst_terrain_take_free_tiles (KarstProject *project, int tile_set, int terrain, GError **error)
{
  static const KarstBitmap speckles = { { { 0x88 }, {}, { 0x22 }, {}, { 0x88 }, {}, { 0x22 } } };
  KarstTileSet *set = &project->art.tile_sets[tile_set];
  uint8_t tiles[KARST_TERRAIN_TILES];

  if (!find_free_tiles (project, tile_set, tiles))
    return karst_fail (error, KARST_ERROR_LIMIT,
                       _ ("Fewer than %d tiles below $80 are free, so choose this terrain’s tiles "
                          "from the bank"),
                       KARST_TERRAIN_TILES);

  memcpy (set->terrains[terrain].tiles, tiles, sizeof tiles);
  for (int slot = 0; slot < KARST_TERRAIN_TILES; slot++)
    set->behaviours[tiles[slot]] =
        slot == KARST_TERRAIN_INSIDE ? KARST_BEHAVIOUR_ROCK : KARST_BEHAVIOUR_SOLID;
  karst_tile_set_set_tile (set, tiles[KARST_TERRAIN_INSIDE], 0, &speckles);
  return karst_terrain_draw_edges (set, terrain, error);
}
