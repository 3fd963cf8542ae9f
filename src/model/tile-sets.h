/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A project's list of tile sets. */

#pragma once

#include "model/project.h"

/* Adds a copy of @model at the end, or a blank set if that is NULL. A number after @name keeps it
 * apart from the other sets'. */
gboolean karst_tile_sets_add (KarstProject *project, const KarstTileSet *model, const char *name,
                              GError **error);
/* Removes a set that no level uses; the later ones move down. */
gboolean karst_tile_sets_remove (KarstProject *project, int index, GError **error);

int karst_tile_sets_count_levels (const KarstProject *project, int index);
