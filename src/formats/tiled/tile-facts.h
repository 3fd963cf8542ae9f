/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What a Tiled tileset says of one tile, beside its picture: its properties and its animation. */

#pragma once

#include "formats/tiled/tileset-art.h"

#define KARST_TILED_BEHAVIOUR "behaviour"

typedef struct
{
  int behaviour; /* a KarstBehaviour, or KARST_UNSTATED */
  KarstCellColour colour;
  KarstTiledFrames frames;
  bool is_blank; /* for whoever has looked at a picture that is not cut */
} KarstTileFacts;

/* @tree may be NULL. The picture has @n_drawn tiles. What cannot be taken is noted. */
KarstTileFacts karst_tile_facts_read (KarstImport *import, JsonNode *tree, int index, int n_drawn);

/* Of every tile, whose frames lie as karst_sheet_new_from_bank() sets them out. */
void karst_tile_facts_write (JsonObject *tileset, const KarstTileSet *set);
