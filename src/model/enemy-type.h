/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What the enemies of one type share: a look, a few numbers, and a routine. */

#pragma once

#include "model/sprite.h"
#include "model/step.h"

#define KARST_MAX_ENEMY_TYPES  32
#define KARST_MAX_ENEMY_FRAMES 8
#define KARST_MAX_STEPS        16

typedef enum
{
  KARST_SIZE_8X8,
  KARST_SIZE_16X8,
  KARST_SIZE_16X16,
  KARST_N_SIZES,
} KarstEnemySize;

/* karst_enemy_type_fields explains the numbers. */
typedef struct
{
  const char *name;   /* interned */
  KarstSprite sprite; /* facing right */
  uint16_t score;
  uint8_t size; /* KarstEnemySize; see karst_enemy_type_set_size() */
  uint8_t armour;
  uint8_t harm;
  bool mirrored;
  bool sleeps;
  bool guardian;
  uint8_t n_steps;
  KarstRoutineStep routine[KARST_MAX_STEPS]; /* a loop; with no steps the enemy stays still */
} KarstEnemyType;

extern const KarstField karst_enemy_type_fields[];

/* With the usual numbers, one blank frame and no steps. */
void karst_enemy_type_init (KarstEnemyType *type, const char *name);

/* In pixels. */
int karst_enemy_type_width (const KarstEnemyType *type);
int karst_enemy_type_height (const KarstEnemyType *type);
/* Clears the pixels that no longer fit. */
void karst_enemy_type_set_size (KarstEnemyType *type, KarstEnemySize size);

/* The routine must have room for it. */
void karst_enemy_type_insert_step (KarstEnemyType *type, int index, KarstRoutineStep step);
void karst_enemy_type_remove_step (KarstEnemyType *type, int index);
