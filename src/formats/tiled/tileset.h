/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A Tiled tileset. Its file and its picture are opened only when they are first needed; if they
 * cannot be, a note says so and the map comes in without them. */

#pragma once

#include "base/json.h"
#include "formats/incoming-tile.h"

/* A cell or a tile object names its tile by a gid: a number across all the tilesets, and flips. */
#define KARST_GID_FLIP_X    0x80000000u
#define KARST_GID_FLIP_Y    0x40000000u
#define KARST_GID_TRANSPOSE 0x20000000u
#define KARST_GID_NUMBER    0x0FFFFFFFu

typedef struct KarstTileset KarstTileset;

/* @json is the tileset, or names its file, and must outlive the result. */
KarstTileset *karst_tileset_new (KarstImport *import, const KarstJson *json, const char *folder);
void karst_tileset_free (KarstTileset *tileset);

/* An array of those of a map or a template. */
GPtrArray *karst_tilesets_new (KarstImport *import, const KarstJson *owner, const char *folder);
/* The one that has @gid, with the tile's @index in it. NULL if there is none. */
KarstTileset *karst_tilesets_find (const GPtrArray *tilesets, uint32_t gid, int *index);

/* The tileset's own tree, and that of one of its tiles. Either may be NULL. */
JsonNode *karst_tileset_get_tree (KarstTileset *tileset);
JsonNode *karst_tileset_get_tile_tree (KarstTileset *tileset, int index);

/* Whether Karst exported it. */
bool karst_tileset_is_own (KarstTileset *tileset);

/* In cells, or zeros if the tile gives no art. */
KarstCell karst_tileset_get_size (KarstTileset *tileset, int index);
/* One of those cells. A tile that gives no art is the same throughout, and may be known to be
 * blank.
 */
KarstIncomingTile karst_tileset_get_tile (KarstTileset *tileset, int index, KarstCell part);

/* Takes all of it as the part “tiles”. */
gboolean karst_tileset_import (KarstTileset *tileset, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstTileset, karst_tileset_free)
