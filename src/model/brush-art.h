/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The tiles that the terrain brush and the ladder tool paint with. A slot is the place of one such
 * tile: those below KARST_TERRAIN_TILES are a terrain's, and the ladder's four follow. */

#pragma once

#include "model/mosaic.h"
#include "model/project.h"

#define KARST_LADDER_SLOT KARST_TERRAIN_TILES
#define KARST_N_SLOTS     (KARST_LADDER_SLOT + 4)

typedef struct
{
  int column; /* in the terrain's mosaic, or in the ladder's */
  int row;
  const char *title; /* untranslated */
} KarstSlot;

const KarstSlot *karst_slot_get (int slot);
/* Like strchr(), this serves readers and writers alike. */
uint8_t *karst_slot_tile (const KarstTileSet *set, int terrain, int slot);
/* Whether a terrain's slot has rock at @pixel, which may also lie in one of the cells around it. */
bool karst_slot_has_rock (int slot, KarstCell pixel);

/* The terrain or the ladder that @slot belongs to, laid out as the shapes that its tiles make. */
KarstMosaic karst_slot_mosaic (const KarstTileSet *set, int terrain, int slot);

/* The terrain that @mosaic lays out, or -1. */
int karst_terrain_of_mosaic (const KarstTileSet *set, const KarstMosaic *mosaic);

/* Gives each slot of a terrain a free tile of its own, drawn as plain rock. It fails, and changes
 * nothing, if too few tiles are free. */
gboolean karst_terrain_take_free_tiles (KarstProject *project, int tile_set, int terrain,
                                        GError **error);
/* Redraws a terrain's edges and slopes by cutting them out of its inside tile. It fails unless each
 * slot has a tile of its own. */
gboolean karst_terrain_draw_edges (KarstTileSet *set, int terrain, GError **error);
