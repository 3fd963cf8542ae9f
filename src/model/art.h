/* SPDX-License-Identifier: GPL-2.0-or-later */

/* All that the levels are drawn with: the tile sets, the sprites and the decor. */

#pragma once

#include "model/attribute.h"
#include "model/level.h"
#include "model/tile-set.h"

#define KARST_MAX_TILE_SETS   8
#define KARST_MAX_FRAMES      16
#define KARST_MAX_DECOR_TYPES 32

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
  KarstCellColours cells; /* of decor only. One that follows the level is drawn as a sprite is */
} KarstSprite;

typedef struct
{
  KarstTileSet tile_sets[KARST_MAX_TILE_SETS];
  uint8_t n_tile_sets; /* at least 1 */
  KarstSprite sprites[KARST_N_SPRITES];
  KarstSprite decor_types[KARST_MAX_DECOR_TYPES];
  uint8_t n_decor_types;
} KarstArt;

/* The name of a project's first tile set. It is not translated, so that an upgraded project is the
 * same file for everyone. */
#define KARST_FIRST_TILE_SET_NAME "Tiles"

/* One blank tile set, and blank sprites. */
void karst_art_init (KarstArt *art);

/* The set that @level is drawn with. Like strchr(), this serves readers and writers alike. */
KarstTileSet *karst_art_tile_set (const KarstArt *art, const KarstLevel *level);

const KarstSpriteShape *karst_sprite_shape (KarstSpriteKind kind);
