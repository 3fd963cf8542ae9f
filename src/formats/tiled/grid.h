/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Cells numbered as Tiled numbers them, on their way to becoming a level's tiles. */

#pragma once

#include "formats/tiled/tileset.h"

/* Start with zeros. */
typedef struct
{
  KarstCell cut;   /* the level's cells across and down each of the source's, or zeros for one */
  KarstCell shift; /* of them all, in the level's cells */
  bool filled[KARST_ROWS][KARST_COLUMNS];
  uint32_t gids[KARST_ROWS][KARST_COLUMNS]; /* 0 is empty */
  int outside;
} KarstGrid;

/* Places the source's cell. One that is not all in the level is counted, unless it is empty. */
void karst_grid_put (KarstGrid *grid, const KarstImport *import, int64_t x, int64_t y,
                     uint32_t gid);

/* A cell's tile asks for its index within its tileset as its number, and an empty cell is tile 0.
 * Without a tileset, the index is one less than the gid. */
gboolean karst_grid_import (KarstImport *import, const KarstGrid *grid, const GPtrArray *tilesets,
                            GError **error);
