/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Finding a tile set, and places in it, for the tiles of a level that is coming in, in whatever
 * format. Only those places change, and no cell that was in the project before looks or plays
 * differently.
 *
 * A reader sets the cells that it will fill to tile 0, places its tiles, and then puts each cell.
 * For one map, formats/incoming-map.h does all three. */

#pragma once

#include "formats/incoming-tile.h"

/* A level that keeps none of its cells, and whose set is in use, moves to the set that has most of
 * @tiles, or else to a new one.
 *
 * There a tile keeps its number if it can. Else it shares an equal tile's, or takes the place whose
 * loss matters least. Where two have one number, the earlier has the first claim. */
gboolean karst_import_place_tiles (KarstImport *import, const GPtrArray *tiles, bool fills_level,
                                   GError **error);

/* The cell keeps the cover that the tile's own number gives it. */
void karst_incoming_tile_put (const KarstIncomingTile *tile, KarstLevel *level, KarstCell cell);
