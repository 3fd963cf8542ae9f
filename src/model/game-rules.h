/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The numbers that hold for the whole game. */

#pragma once

#include <stdint.h>

#include "model/field.h"

/* A harm is in units of shield, and a full shield is this many, so this much always kills. */
#define KARST_DEADLY 95

#define KARST_TOP_FLYING_SPEED 4 /* a column a tick */
#define KARST_MAX_SCORE        9999

/* karst_rules_fields explains each. */
typedef struct
{
  uint8_t lives;
  uint8_t flying_speed;
  uint8_t run_up;
  uint8_t climbing_speed;
  uint8_t columns_per_fuel;
  uint8_t bullet_harm;
  uint16_t worker_score;
  uint16_t pickup_score;
  uint16_t boss_score;
  uint16_t level_score;
} KarstRules;

/* Their usual values are the classic rules: those of a project that names none, and of every other
 * engine. */
extern const KarstField karst_rules_fields[];

KarstRules karst_rules_classic (void);
/* Those of a new project, which are kinder. */
KarstRules karst_rules_modern (void);
