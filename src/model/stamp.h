/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A block of tiles to paint with, and the ways of putting it on a map. */

#pragma once

#include "model/region.h"
#include "model/tile-set.h"

/* A stamp's cell that leaves the map as it is. */
#define KARST_NO_TILE (-1)

typedef struct
{
  int width;  /* 1 to KARST_COLUMNS */
  int height; /* 1 to KARST_ROWS */
  int16_t tiles[KARST_ROWS][KARST_COLUMNS];
} KarstStamp;

typedef enum
{
  KARST_FLIP_X,
  KARST_FLIP_Y,
} KarstFlip;

/* The block that starts at @first when the bank is laid out in rows of @bank_columns. */
KarstStamp karst_stamp_from_bank (uint8_t first, int width, int height, int bank_columns);
KarstStamp karst_stamp_from_tile (uint8_t tile);
/* The cells of @region, which must not be empty. */
KarstStamp karst_stamp_from_map (const KarstLevel *level, const KarstRegion *region);
/* The slot must be in use. */
KarstStamp karst_stamp_from_slot (const KarstStampSlot *slot);
/* Holes become tile 0. False when the stamp is wider than a slot. */
bool karst_stamp_to_slot (const KarstStamp *stamp, KarstStampSlot *slot);

uint8_t karst_stamp_first_tile (const KarstStamp *stamp);

/* The mirror image. Each tile is swapped for its own mirror image where the bank has one that
 * behaves the same. */
KarstStamp karst_stamp_flip (const KarstStamp *stamp, const KarstTileSet *set, KarstFlip flip);

/* Paints the stamp once, with its top left cell at @corner. */
void karst_stamp_put (const KarstStamp *stamp, KarstLevel *level, KarstCell corner);
/* Covers @region with the stamp as a repeating pattern, one copy of which starts at @corner. */
void karst_stamp_fill (const KarstStamp *stamp, KarstLevel *level, const KarstRegion *region,
                       KarstCell corner);
/* Gives each cell of @region one of the stamp's tiles at random. The choice depends only on @seed
 * and the cell, so that a preview is what the click then paints. */
void karst_stamp_scatter (const KarstStamp *stamp, KarstLevel *level, const KarstRegion *region,
                          uint32_t seed);
