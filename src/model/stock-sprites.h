/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The pictures that a project has for keys, switches, signs and the like until its designer draws
 * others. What belongs to a channel has that channel's shape as well as its colour. */

#pragma once

#include "model/sprite.h"

/* Bright inks. */
enum
{
  KARST_PEN_RED = 0x42,
  KARST_PEN_MAGENTA,
  KARST_PEN_GREEN,
  KARST_PEN_CYAN,
  KARST_PEN_YELLOW,
  KARST_PEN_WHITE,
};

/* A sprite as lines of text, with # for ink and a space between frames. NULL ends them. */
typedef struct
{
  const char *const *lines;
  uint8_t colour;
} KarstSpriteText;

#define KARST_N_STOCK_SPRITES 19

/* In the order of KarstSpriteKind, from KARST_FIRST_STOCK_SPRITE. */
extern const KarstSpriteText karst_stock_sprites[];

void karst_sprite_from_text (KarstSprite *sprite, const KarstSpriteText *text);
