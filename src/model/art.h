/* SPDX-License-Identifier: GPL-2.0-or-later */

/* All that is drawn: the tile sets, sprites, decor and enemy types, the font and the screens. */

#pragma once

#include "model/attribute.h"
#include "model/enemy-type.h"
#include "model/font.h"
#include "model/level.h"
#include "model/screens.h"
#include "model/sprite-kinds.h"
#include "model/tile-set.h"

#define KARST_MAX_TILE_SETS   8
#define KARST_MAX_DECOR_TYPES 32

typedef struct
{
  const char *id;    /* in the project file */
  const char *title; /* untranslated */
  uint8_t width;
  uint8_t height;
  uint8_t n_frames;
} KarstSpriteShape;

typedef struct
{
  KarstTileSet tile_sets[KARST_MAX_TILE_SETS];
  uint8_t n_tile_sets; /* at least 1 */
  KarstSprite sprites[KARST_N_SPRITES];
  KarstSprite decor_types[KARST_MAX_DECOR_TYPES]; /* 16x16 */
  uint8_t n_decor_types;
  uint8_t n_enemy_types; /* at least 1 */
  KarstEnemyType enemy_types[KARST_MAX_ENEMY_TYPES];
  KarstFont font;
  KarstScreenPicture screens[KARST_N_SCREENS];
} KarstArt;

/* The name of a project's first tile set. It is not translated, so that an upgraded project is the
 * same file for everyone. */
#define KARST_FIRST_TILE_SET_NAME "Tiles"

/* One blank tile set, the classic enemy, and sprites that are blank but for the stock ones. */
void karst_art_init (KarstArt *art);

/* The set that @level is drawn with. Like strchr(), this serves readers and writers alike. */
KarstTileSet *karst_art_tile_set (const KarstArt *art, const KarstLevel *level);

const KarstSpriteShape *karst_sprite_shape (KarstSpriteKind kind);
