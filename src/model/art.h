/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What all levels share: the tile bank, the overlay bank, the sprites, and the brushes made of
 * tiles. */

#pragma once

#include "model/attribute.h"
#include "model/bitmap.h"

#define KARST_TILES           256
#define KARST_TILE_SIZE       8
#define KARST_OVERLAY_PIECES  128
#define KARST_MAX_FRAMES      16
#define KARST_MAX_DECOR_TYPES 32
#define KARST_MAX_TERRAINS    8
#define KARST_STAMP_SLOTS     9
#define KARST_STAMP_COLUMNS   32
#define KARST_STAMP_ROWS      16

/* The values are those of the exported behaviours blob. */
typedef enum
{
  KARST_BEHAVIOUR_EMPTY,
  KARST_BEHAVIOUR_BACKDROP,  /* harmless */
  KARST_BEHAVIOUR_SOLID,     /* stops and scrapes the ship, carries the pilot */
  KARST_BEHAVIOUR_ROCK,      /* solid, and can kill */
  KARST_BEHAVIOUR_BREAKABLE, /* solid until the ball hits it */
  KARST_BEHAVIOUR_PAD,       /* solid; the ship may land */
  KARST_N_BEHAVIOURS,
} KarstBehaviour;

typedef enum
{
  KARST_SPRITE_SHIP,    /* 16x8: facing right, facing left */
  KARST_SPRITE_PILOT,   /* 16x16: poses 0 to 10, facing right */
  KARST_SPRITE_WORKER,  /* 8x8: 2 frames */
  KARST_SPRITE_ENEMY,   /* 8x8: 4 frames */
  KARST_SPRITE_BOSS,    /* 16x8: 2 frames */
  KARST_SPRITE_BALL,    /* 8x8 */
  KARST_SPRITE_RACKET,  /* 8x8: left end, middle, right end */
  KARST_SPRITE_STATION, /* 16x16: 2 frames */
  KARST_SPRITE_EXIT,    /* 16x16: shut, open */
  KARST_SPRITE_DOCK,    /* 16x8 */
  KARST_N_SPRITES,
} KarstSpriteKind;

typedef struct
{
  const char *id;    /* in the project file */
  const char *title; /* untranslated */
  uint8_t width;
  uint8_t height;
  uint8_t n_frames;
} KarstSpriteShape;

/* One of the game's sprites, or a 16x16 decor type. */
typedef struct
{
  KarstBitmap frames[KARST_MAX_FRAMES];
  uint8_t n_frames; /* the shape's for a game sprite, 1 to KARST_MAX_FRAMES for decor */
  uint8_t colour;   /* a Spectrum attribute; the built-in engine takes its ink and brightness */
} KarstSprite;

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

typedef struct
{
  uint8_t tiles[KARST_TILES][KARST_TILE_SIZE]; /* top line first, bit 7 leftmost */
  uint8_t behaviours[KARST_TILES];             /* KarstBehaviour */
  KarstBitmap pieces[KARST_OVERLAY_PIECES];
  KarstSprite sprites[KARST_N_SPRITES];
  KarstSprite decor_types[KARST_MAX_DECOR_TYPES];
  uint8_t n_decor_types;
  KarstTerrain terrains[KARST_MAX_TERRAINS];
  uint8_t n_terrains;
  KarstLadderTiles ladder;
  KarstStampSlot stamps[KARST_STAMP_SLOTS];
} KarstArt;

/* Blank pictures, with tile 0 empty, 1 rock, $80 to $FF backdrop and the rest solid. */
void karst_art_init (KarstArt *art);

KarstBitmap karst_art_get_tile (const KarstArt *art, uint8_t tile);
void karst_art_set_tile (KarstArt *art, uint8_t tile, const KarstBitmap *picture);
/* Whether the tile stops the ship and carries the pilot. */
bool karst_art_is_solid (const KarstArt *art, uint8_t tile);

const KarstSpriteShape *karst_sprite_shape (KarstSpriteKind kind);

/* The behaviours as the project file spells them, ending with NULL. */
extern const char *const karst_behaviour_ids[];
/* Translated. */
const char *karst_behaviour_title (KarstBehaviour behaviour);
