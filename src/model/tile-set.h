/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What a level's map is drawn with: a bank of tiles, the overlay's pieces, and the brushes that are
 * made of those tiles. */

#pragma once

#include "model/attribute.h"
#include "model/bitmap.h"

#define KARST_TILES          256
#define KARST_TILE_SIZE      8
#define KARST_OVERLAY_PIECES 128
#define KARST_MAX_TERRAINS   8
#define KARST_STAMP_SLOTS    9
#define KARST_STAMP_COLUMNS  32
#define KARST_STAMP_ROWS     16

#define KARST_MAX_TILE_FRAMES      4
#define KARST_TICKS_PER_TILE_FRAME 4

/* The values are those of the exported behaviours blob. */
typedef enum
{
  KARST_BEHAVIOUR_EMPTY,
  KARST_BEHAVIOUR_BACKDROP,  /* harmless */
  KARST_BEHAVIOUR_SOLID,     /* stops and scrapes the ship, carries the pilot */
  KARST_BEHAVIOUR_ROCK,      /* solid, and can kill */
  KARST_BEHAVIOUR_BREAKABLE, /* solid until the ball hits it */
  KARST_BEHAVIOUR_PAD,       /* solid; the ship may land */
  KARST_BEHAVIOUR_HAZARD,    /* not solid; kills at a touch */
  KARST_N_BEHAVIOURS,
} KarstBehaviour;

/* A terrain's first 16 tiles are indexed by the sides on which the cell touches more rock, so a
 * cell with two neighbouring sides open is a slope. The last four are for a cell that has rock on
 * all sides and air at one corner. */
enum
{
  KARST_TERRAIN_NORTH = 1,
  KARST_TERRAIN_EAST = 2,
  KARST_TERRAIN_SOUTH = 4,
  KARST_TERRAIN_WEST = 8,
  KARST_TERRAIN_INSIDE = 15,
  KARST_TERRAIN_NOTCH_NE,
  KARST_TERRAIN_NOTCH_SE,
  KARST_TERRAIN_NOTCH_SW,
  KARST_TERRAIN_NOTCH_NW,
  KARST_TERRAIN_TILES,
};

typedef struct
{
  const char *name; /* interned */
  uint8_t tiles[KARST_TERRAIN_TILES];
} KarstTerrain;

/* The tiles that a new ladder paints, left and right. */
typedef struct
{
  uint8_t head[2]; /* where it passes through its upper floor: solid */
  uint8_t rung[2]; /* below that: backdrop */
} KarstLadderTiles;

/* A saved stamp. The slot is free when its width is 0. */
typedef struct
{
  uint8_t width;
  uint8_t height;
  uint8_t tiles[KARST_STAMP_ROWS][KARST_STAMP_COLUMNS];
} KarstStampSlot;

/* The frames that follow a tile's first. A still tile has none, and tile 0 is always still. */
typedef struct
{
  uint8_t n_frames;
  uint8_t frames[KARST_MAX_TILE_FRAMES - 1][KARST_TILE_SIZE];
} KarstTileAnimation;

typedef struct
{
  const char *name;                            /* interned */
  uint8_t tiles[KARST_TILES][KARST_TILE_SIZE]; /* top line first, bit 7 leftmost */
  uint8_t behaviours[KARST_TILES];             /* KarstBehaviour */
  KarstCellColour colours[KARST_TILES];
  KarstTileAnimation animations[KARST_TILES];
  KarstBitmap pieces[KARST_OVERLAY_PIECES];
  KarstCellColours piece_colours[KARST_OVERLAY_PIECES];
  KarstTerrain terrains[KARST_MAX_TERRAINS];
  uint8_t n_terrains;
  KarstLadderTiles ladder;
  KarstStampSlot stamps[KARST_STAMP_SLOTS];
} KarstTileSet;

/* Blank pictures, with tile 0 empty, 1 rock, $80 to $FF backdrop and the rest solid. */
void karst_tile_set_init (KarstTileSet *set, const char *name);

int karst_tile_set_count_frames (const KarstTileSet *set, uint8_t tile);
/* The lines of a frame, counted round the tile's loop. Like strchr(), this serves readers and
 * writers alike. */
uint8_t *karst_tile_set_lines (const KarstTileSet *set, uint8_t tile, int frame);
KarstBitmap karst_tile_set_get_tile (const KarstTileSet *set, uint8_t tile, int frame);
void karst_tile_set_set_tile (KarstTileSet *set, uint8_t tile, int frame,
                              const KarstBitmap *picture);
/* Whether the tile stops the ship and carries the pilot. */
bool karst_tile_set_is_solid (const KarstTileSet *set, uint8_t tile);

/* The behaviours as the project file spells them, ending with NULL. */
extern const char *const karst_behaviour_ids[];
/* Translated. */
const char *karst_behaviour_title (KarstBehaviour behaviour);

/* The first tile after tile 0 that behaves so, or 0 if there is none. */
uint8_t karst_tile_set_find (const KarstTileSet *set, KarstBehaviour behaviour);
