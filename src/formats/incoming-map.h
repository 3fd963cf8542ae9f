/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The cells of a map that is coming in, each with its tile. Those that are not set stay as they are
 * in the level. */

#pragma once

#include "formats/incoming-tile.h"

typedef struct KarstIncomingMap KarstIncomingMap;

KarstIncomingMap *karst_incoming_map_new (KarstImport *import);
void karst_incoming_map_free (KarstIncomingMap *map);

/* Once for each cell. Gives whether no cell had such a tile before. */
bool karst_incoming_map_set (KarstIncomingMap *map, KarstCell cell, const KarstIncomingTile *tile);
/* The different tiles. */
int karst_incoming_map_count (const KarstIncomingMap *map);

/* Into the import's level, as formats/level-tiles.h says. */
gboolean karst_incoming_map_import (KarstIncomingMap *map, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstIncomingMap, karst_incoming_map_free)
