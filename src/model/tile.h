/* SPDX-License-Identifier: GPL-2.0-or-later */

/* All that a tile is, as one value to copy and compare. */

#pragma once

#include "model/tile-set.h"

typedef struct
{
  uint8_t lines[KARST_TILE_SIZE]; /* of its first frame */
  KarstTileAnimation animation;
  KarstCellColour colour;
  uint8_t behaviour; /* KarstBehaviour */
} KarstTile;

KarstTile karst_tile_get (const KarstTileSet *set, uint8_t number);
void karst_tile_put (KarstTileSet *set, uint8_t number, const KarstTile *tile);

/* In look and in play. */
bool karst_tile_equal (const KarstTile *a, const KarstTile *b);
/* Whether nothing has been drawn on it: it has no ink, no colour and one frame. */
bool karst_tile_is_blank (const KarstTile *tile);
