/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Finding places in the bank for the tiles of a level that is coming in, in whatever format. Only
 * those places change, and no cell that was in the project before looks or plays differently.
 *
 * A reader sets the cells that it will fill to tile 0, places its tiles, and then puts each cell.
 */

#pragma once

#include "formats/import.h"

#define KARST_UNSTATED (-1)

typedef struct
{
  int number;    /* in the source, or KARST_UNSTATED */
  int behaviour; /* a KarstBehaviour, or KARST_UNSTATED */
  bool has_art;  /* without it, the tile is drawn as the bank's of its number is */
  uint8_t lines[KARST_TILE_SIZE];
  bool is_air; /* the source's empty cell, which is always tile 0 */

  int place; /* the answer */
} KarstIncomingTile;

/* Gives @tile this art. A blank tile is empty unless it has a behaviour already, since otherwise
 * it could become a wall that nobody can see. */
void karst_incoming_tile_set_art (KarstIncomingTile *tile, const uint8_t lines[KARST_TILE_SIZE]);

/* A tile keeps its number if it can. Else it shares an equal tile's, or takes the place whose loss
 * matters least. Where two have one number, the earlier has the first claim. */
gboolean karst_import_place_tiles (KarstImport *import, KarstIncomingTile *tiles, int n_tiles,
                                   GError **error);

/* The cell keeps the cover that the tile's own number gives it. */
void karst_incoming_tile_put (const KarstIncomingTile *tile, KarstLevel *level, KarstCell cell);
