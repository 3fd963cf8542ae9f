/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/stamp.h"

#include <glib.h>
#include <string.h>

#include "model/tile.h"

KarstStamp
karst_stamp_from_bank (uint8_t first, int width, int height, int bank_columns)
{
  KarstStamp stamp = { .width = width, .height = MIN (height, KARST_ROWS) };

  for (int y = 0; y < stamp.height; y++)
    for (int x = 0; x < width; x++)
      stamp.tiles[y][x] = (uint8_t) (first + y * bank_columns + x);
  return stamp;
}

KarstStamp
karst_stamp_from_tile (uint8_t tile)
{
  return karst_stamp_from_bank (tile, 1, 1, 1);
}

KarstStamp
karst_stamp_from_map (const KarstLevel *level, const KarstRegion *region)
{
  const KarstBox box = karst_region_bounds (region);
  KarstStamp stamp = { .width = box.width, .height = box.height };

  for (int y = 0; y < box.height; y++)
    for (int x = 0; x < box.width; x++)
      {
        const uint8_t column = box.column + x;

        stamp.tiles[y][x] =
            region->cells[box.row + y][column] ? level->map[box.row + y][column] : KARST_NO_TILE;
      }
  return stamp;
}

KarstStamp
karst_stamp_from_slot (const KarstStampSlot *slot)
{
  KarstStamp stamp = { .width = slot->width, .height = slot->height };

  for (int y = 0; y < stamp.height; y++)
    for (int x = 0; x < stamp.width; x++)
      stamp.tiles[y][x] = slot->tiles[y][x];
  return stamp;
}

bool
karst_stamp_to_slot (const KarstStamp *stamp, KarstStampSlot *slot)
{
  if (stamp->width > KARST_STAMP_COLUMNS)
    return false;

  *slot = (KarstStampSlot){ .width = stamp->width, .height = stamp->height };
  for (int y = 0; y < stamp->height; y++)
    for (int x = 0; x < stamp->width; x++)
      slot->tiles[y][x] = MAX (stamp->tiles[y][x], 0);
  return true;
}

uint8_t
karst_stamp_first_tile (const KarstStamp *stamp)
{
  for (int x = 0; x < stamp->width; x++)
    if (stamp->tiles[0][x] != KARST_NO_TILE)
      return stamp->tiles[0][x];
  return 0;
}

static KarstTile
get_mirrored (const KarstTileSet *set, uint8_t tile, KarstFlip flip)
{
  KarstTile mirror = karst_tile_get (set, tile);

  for (int frame = 0; frame < karst_tile_set_count_frames (set, tile); frame++)
    {
      const KarstBitmap picture = karst_tile_set_get_tile (set, tile, frame);
      const KarstBitmap flipped =
          (flip == KARST_FLIP_X ? karst_bitmap_flip_x
                                : karst_bitmap_flip_y) (&picture, KARST_TILE_SIZE, KARST_TILE_SIZE);
      uint8_t *lines = frame == 0 ? mirror.lines : mirror.animation.frames[frame - 1];

      for (int y = 0; y < KARST_TILE_SIZE; y++)
        lines[y] = flipped.lines[y][0];
    }
  return mirror;
}

/* The search starts at the tile itself, so a symmetrical tile stays, and a neighbour in the bank
 * wins over a distant twin. */
static uint8_t
find_mirror (const KarstTileSet *set, uint8_t tile, KarstFlip flip)
{
  const KarstTile mirror = get_mirrored (set, tile, flip);

  for (int i = 1; i <= KARST_TILES; i++)
    {
      const uint8_t other = i % 2 == 0 ? tile + i / 2 : tile - i / 2;
      const KarstTile candidate = karst_tile_get (set, other);

      if (karst_tile_equal (&candidate, &mirror))
        return other;
    }
  return tile;
}

KarstStamp
karst_stamp_flip (const KarstStamp *stamp, const KarstTileSet *set, KarstFlip flip)
{
  KarstStamp flipped = { .width = stamp->width, .height = stamp->height };

  for (int y = 0; y < stamp->height; y++)
    for (int x = 0; x < stamp->width; x++)
      {
        const int tile = flip == KARST_FLIP_X ? stamp->tiles[y][stamp->width - 1 - x]
                                              : stamp->tiles[stamp->height - 1 - y][x];

        flipped.tiles[y][x] = tile == KARST_NO_TILE ? tile : find_mirror (set, tile, flip);
      }
  return flipped;
}

void
karst_stamp_put (const KarstStamp *stamp, KarstLevel *level, KarstCell corner)
{
  for (int y = MAX (0, -corner.row); y < MIN (stamp->height, KARST_ROWS - corner.row); y++)
    for (int x = 0; x < stamp->width; x++)
      if (stamp->tiles[y][x] != KARST_NO_TILE)
        level->map[corner.row + y][(uint8_t) (corner.column + x)] = stamp->tiles[y][x];
}

static int
modulo (int value, int size)
{
  return (value % size + size) % size;
}

void
karst_stamp_fill (const KarstStamp *stamp, KarstLevel *level, const KarstRegion *region,
                  KarstCell corner)
{
  /* Counting from the region's own left edge keeps the pattern whole across the seam, even when
   * its width does not divide the ring. */
  const KarstBox box = karst_region_bounds (region);
  const int phase = (uint8_t) (corner.column - box.column);

  for (int row = box.row; row < box.row + box.height; row++)
    for (int x = 0; x < box.width; x++)
      {
        const uint8_t column = box.column + x;
        const int tile =
            stamp
                ->tiles[modulo (row - corner.row, stamp->height)][modulo (x - phase, stamp->width)];

        if (region->cells[row][column] && tile != KARST_NO_TILE)
          level->map[row][column] = tile;
      }
}

/* MurmurHash3's finaliser. */
static uint32_t
scramble (uint32_t value)
{
  value = (value ^ value >> 16) * 0x85EBCA6BU;
  value = (value ^ value >> 13) * 0xC2B2AE35U;
  return value ^ value >> 16;
}

void
karst_stamp_scatter (const KarstStamp *stamp, KarstLevel *level, const KarstRegion *region,
                     uint32_t seed)
{
  uint8_t choices[KARST_ROWS * KARST_COLUMNS];
  uint32_t n_choices = 0;

  for (int y = 0; y < stamp->height; y++)
    for (int x = 0; x < stamp->width; x++)
      if (stamp->tiles[y][x] != KARST_NO_TILE)
        choices[n_choices++] = stamp->tiles[y][x];

  for (int row = 0; row < KARST_ROWS && n_choices > 0; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      if (region->cells[row][column])
        level->map[row][column] =
            choices[scramble (scramble (seed) + row * KARST_COLUMNS + column) % n_choices];
}
