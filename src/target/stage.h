/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A level as the built-in engine holds it while it is played. */

#pragma once

#include "model/project.h"
#include "z80/cartridge.h"

#define KARST_MAX_ANIMATIONS_SIZE                                                                  \
  (sizeof (Animations) + N_PICTURES * (sizeof (uint16_t) + (size_t) MAX_TILE_FRAMES * CELL_SIZE))

/* A set's tiles as they are packed, and as a Stage begins. */
typedef struct
{
  uint8_t pictures[CELL_SIZE][N_PICTURES];
  KarstCellColour colours[N_PICTURES];
} KarstStageTiles;

typedef struct
{
  Stage stage;
  union
  {
    CoverTables cover;
    uint8_t tables[sizeof (CoverTables) + KARST_MAX_ANIMATIONS_SIZE];
  };
  int tables_size; /* the part of the cover that is in use, and then any Animations */
  int n_pictures;  /* different 8x8 pictures, cover included; more than N_PICTURES cannot play */
  int n_quads;     /* different 16x16 covers, and one for none; likewise with N_QUADS */
  bool is_cover[N_PICTURES]; /* the tile numbers that the cover's pictures have taken */
} KarstStage;

/* Of the tiles it takes those marked in @tiles. */
void karst_stage_init (KarstStage *self, const KarstProject *project, int index,
                       const bool tiles[KARST_TILES]);

/* NULL if it shows no animated tile. */
const Animations *karst_stage_get_animations (const KarstStage *self);

/* Marks the tiles that @level shows. Tile 0 is always among them. */
void karst_stage_mark_tiles (const KarstLevel *level, bool tiles[KARST_TILES]);

/* The tiles marked in @tiles, and zeros for the rest. */
void karst_stage_copy_tiles (KarstStageTiles *to, const KarstTileSet *set,
                             const bool tiles[KARST_TILES]);

/* Refuses a level that shows too many pictures. */
gboolean karst_stage_check (const KarstProject *project, int index, GError **error);
