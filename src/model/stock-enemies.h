/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The ready-made enemy types. They are nothing but routines, which a designer could have written.
 */

#pragma once

#include "model/enemy-type.h"

typedef enum
{
  KARST_STOCK_ROAMER, /* the classic enemy, and the only one that other engines have */
  KARST_STOCK_PATROL,
  KARST_STOCK_WALKER,
  KARST_STOCK_TURRET,
  KARST_STOCK_CHASER,
  KARST_STOCK_SWOOPER,
  KARST_STOCK_FALLING_ROCK,
  KARST_STOCK_GUARDIAN,
  KARST_N_STOCK_ENEMIES,
} KarstStockEnemy;

/* The name that an upgraded project's one type gets. It is not translated, so that the file is the
 * same for everyone. */
#define KARST_CLASSIC_ENEMY_NAME "Roamer"

/* With its name translated. */
void karst_enemy_type_init_stock (KarstEnemyType *type, KarstStockEnemy which);
/* The roamer, under KARST_CLASSIC_ENEMY_NAME. */
void karst_enemy_type_init_classic (KarstEnemyType *type);
/* Whether it plays as the roamer does, whatever its name and pictures. */
bool karst_enemy_type_is_classic (const KarstEnemyType *type);
