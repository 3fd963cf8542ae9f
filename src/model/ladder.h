/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What ties a ladder's record to the map: the floors that it joins and the tiles that show it. */

#pragma once

#include "model/region.h"
#include "model/tile-set.h"

/* The box of the ladder that a drag down @column between two rows asks for. Each end goes to a
 * floor if one is near. When the rows are equal, it joins the floors above and below. */
KarstBox karst_ladder_snap (const KarstLevel *level, const KarstTileSet *set, int column, int row,
                            int other_row);

void karst_ladder_paint (KarstLevel *level, const KarstTileSet *set, KarstLadder ladder);
/* Patches the ladder's tiles with what surrounds them, so that floor and backdrop close up. */
void karst_ladder_unpaint (KarstLevel *level, const KarstTileSet *set, KarstLadder ladder);
