/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The overlay layer: which piece covers each 16x16 cell of a level. */

#pragma once

#include "model/region.h"
#include "model/tile-set.h"

/* The overlay word for a block whose top left tile has the terrain word @terrain. A map's tile t
 * is the terrain word $0100 + t. */
uint16_t karst_overlay_from_terrain (uint16_t terrain);

/* The word of an overlay cell: as painted, or else derived from the map. It is blank throughout
 * while the level's switch is off. */
uint16_t karst_overlay_word (const KarstLevel *level, int cell_column, int cell_row);

/* The picture of a word other than blank, with its flips applied. It hides all 16x16 pixels. */
KarstBitmap karst_overlay_picture (const KarstTileSet *set, uint16_t word);
/* The colours of its four cells, flipped likewise. */
KarstCellColours karst_overlay_colours (const KarstTileSet *set, uint16_t word);
/* Whether nothing has been drawn on a piece: it has no ink and no colour. */
bool karst_overlay_piece_is_blank (const KarstTileSet *set, int piece);

/* The attribute of any cell of a level's scenery: the overlay's where @covered is asked for and it
 * covers the cell, and else the tile's. */
uint8_t karst_scenery_attribute (const KarstLevel *level, const KarstTileSet *set, KarstCell cell,
                                 bool covered);

/* Whether any cell is painted whose top left tile is in @region, or with NULL in the level. */
bool karst_overlay_is_painted (const KarstLevel *level, const KarstRegion *region);

/* Paints a blank wherever the map would derive a piece that has no art, and so a black hole. */
void karst_overlay_spare (KarstLevel *level, const KarstTileSet *set);
