/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Cells numbered as Tiled numbers them, on their way to becoming a level's tiles. */

#pragma once

#include "formats/pictures/sheet.h"

#define KARST_GID_FLIP_X    0x80000000u
#define KARST_GID_FLIP_Y    0x40000000u
#define KARST_GID_TRANSPOSE 0x20000000u
#define KARST_GID_NUMBER    0x0FFFFFFFu

typedef struct
{
  uint32_t first_gid;
  KarstSheet *art;                 /* NULL unless it is 8x8 and could be read */
  uint8_t behaviours[KARST_TILES]; /* a KarstBehaviour + 1, or 0 where none is stated */
} KarstTileset;

typedef struct
{
  bool filled[KARST_ROWS][KARST_COLUMNS];
  uint32_t gids[KARST_ROWS][KARST_COLUMNS]; /* 0 is empty */
  int outside;
} KarstGrid;

/* Places the source's cell. One that is outside the level is counted, unless it is empty. */
void karst_grid_put (KarstGrid *grid, const KarstImport *import, int64_t x, int64_t y,
                     uint32_t gid);

/* Of @tilesets, an array of KarstTileset, the index of the one that @gid belongs to, or -1. */
int karst_grid_find_tileset (const GArray *tilesets, uint32_t gid);

/* A cell becomes its index within its tileset, and an empty one tile 0. Where that would merge two
 * things, or change another level, the later takes a free number, and a note says so. */
gboolean karst_grid_import (KarstImport *import, const KarstGrid *grid, const GArray *tilesets,
                            GError **error);

/* Puts a tileset's art and behaviours into the bank, each at its own index, but for the tiles
 * marked in @kept, which may be NULL. */
void karst_grid_import_tileset (KarstImport *import, const KarstTileset *tileset, const bool *kept);
