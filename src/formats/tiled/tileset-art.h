/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A Tiled tileset's picture, as tiles or as the 8x8 cells that they are cut into. */

#pragma once

#include "base/json.h"
#include "formats/incoming-tile.h"
#include "model/tile-set.h"

typedef struct KarstTilesetArt KarstTilesetArt;

/* The tiles that show in turn, by their indices. A still tile has only itself. */
typedef struct
{
  int count;
  int indices[KARST_MAX_TILE_FRAMES];
} KarstTiledFrames;

/* @json is the tileset, whose paths start from @folder. @is_own says that Karst exported it. */
KarstTilesetArt *karst_tileset_art_new (KarstImport *import, const KarstJson *json,
                                        const char *folder, bool is_own, GError **error);
void karst_tileset_art_free (KarstTilesetArt *art);

/* Fails unless the tiles are 8x8, or are being cut. Then only their count and which are blank are
 * known. */
gboolean karst_tileset_art_check (const KarstTilesetArt *art, GError **error);

int karst_tileset_art_count (const KarstTilesetArt *art);
int karst_tileset_art_get_columns (const KarstTilesetArt *art);
bool karst_tileset_art_is_blank (const KarstTilesetArt *art, int index);
/* Of a tile, in cells. */
KarstCell karst_tileset_art_get_size (const KarstTilesetArt *art);

/* One cell of a tile, with no number and no behaviour. @colour is the one that the tileset states
 * for it, or KARST_FOLLOWS_LEVEL. */
KarstIncomingTile karst_tileset_art_get_cell (const KarstTilesetArt *art,
                                              const KarstTiledFrames *frames, KarstCell part,
                                              KarstCellColour colour);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstTilesetArt, karst_tileset_art_free)
