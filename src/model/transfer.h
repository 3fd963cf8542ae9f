/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Taking cells from one tile set to another, so that they look and play as they did. Each tile and
 * overlay piece shares an equal one there, or is copied to a free place, under its own number if it
 * can be. Nothing that is drawn or used is replaced; without room, nothing changes at all. */

#pragma once

#include "model/project.h"
#include "model/region.h"

/* Renumbers the cells in @region of @level, a copy that is drawn with @from, for the project's set
 * @to. The air stays tile 0. */
gboolean karst_transfer_cells (KarstProject *project, int to, const KarstTileSet *from,
                               KarstLevel *level, const KarstRegion *region, GError **error);

/* Gives the level at @index the set @to. Its air keeps its look too, and the terrains that it is
 * made of come with it where there is room. */
gboolean karst_transfer_level (KarstProject *project, int index, int to, GError **error);
