/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What an engine may have or lack. */

#pragma once

#include <stdbool.h>

typedef enum
{
  KARST_FEATURE_LADDERS,
  KARST_FEATURE_OVERLAY,
  KARST_FEATURE_COURT,
  KARST_FEATURE_REFUELLING,
  KARST_FEATURE_TANK,
  KARST_FEATURE_COLOUR,
  KARST_FEATURE_CELL_COLOUR, /* tiles and decor cells with colours of their own */
  KARST_FEATURE_ANIMATION,   /* of tiles */
  KARST_FEATURE_BEHAVIOURS,  /* a tile's is the project's to set, whatever its number */
  KARST_FEATURE_TILE_SETS,   /* any but the first */
  KARST_FEATURE_WORKERS,
  KARST_FEATURE_ENEMIES,
  KARST_FEATURE_DECOR,
  KARST_FEATURE_ENDS,        /* a start and an exit that move, and levels on foot */
  KARST_FEATURE_THINGS,      /* pick-ups, switches, doors, checkpoints, signs and hazards */
  KARST_FEATURE_ENEMY_TYPES, /* any but the first, and routines */
  KARST_FEATURE_SCREENS,     /* the project's words, pictures and controls */
  KARST_FEATURE_RULES, /* Karst's own: the native core, reachability, route proof, frame cost */
  KARST_N_FEATURES,
} KarstFeature;

/* A translated sentence. */
const char *karst_feature_describe_lack (KarstFeature feature);

/* Whether a profile can give it to another engine. The built-in one has them all. */
bool karst_feature_is_describable (KarstFeature feature);
