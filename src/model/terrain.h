/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Painting rock and air, with edges, corners and slopes that choose themselves. */

#pragma once

#include "model/region.h"
#include "model/tile-set.h"

/* Fills @region with the set's terrain number @terrain, or with @rock false clears all rock from
 * it. Terrain tiles in and around the region then take the shape that their neighbours call for.
 * Any solid or terrain tile counts as rock, as does all that is above and below the level. */
void karst_terrain_paint (KarstLevel *level, const KarstTileSet *set, int terrain,
                          const KarstRegion *region, bool rock);
