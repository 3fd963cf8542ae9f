/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A project's levels, tile sets and pictures, packed but not yet placed, and what they need of the
 * engine. No address is in them, so they are the same in memory, in a bank and on the tape. */

#pragma once

#include "target/cards.h"
#include "target/modules.h"

#define KARST_ALL_LEVELS (-1)

typedef struct
{
  int only; /* the one level that is taken, which then ends the game; or KARST_ALL_LEVELS */
  KarstModules modules;
  int tables_size;                              /* the most that a level's tables take */
  int annex_size;                               /* likewise */
  uint32_t enemy_types;                         /* a bit for each that is in use */
  uint8_t decor_frames[KARST_MAX_DECOR_TYPES];  /* how many each type has, or 0 if it is unused */
  bool tiles[KARST_MAX_TILE_SETS][KARST_TILES]; /* those that are in use */
  bool codes[KARST_N_CODES];                    /* of the characters that the levels show */
  GByteArray *tile_sets[KARST_MAX_TILE_SETS];   /* NULL if no level uses it */
  GByteArray *levels[KARST_MAX_LEVELS];         /* NULL if it is left out */
  GByteArray *pictures[N_SCREEN_PICTURES];      /* NULL if the game has none */
  uint8_t set_of_level[KARST_MAX_LEVELS];
  int n_levels;
} KarstCargo;

void karst_cargo_init (KarstCargo *cargo, const KarstProject *project, int only);
void karst_cargo_clear (KarstCargo *cargo);

/* The project's screen that is the engine's @picture. */
#define KARST_SCREEN_OF_PICTURE(picture) ((KarstScreenKind) (KARST_SCREEN_TITLE + (picture)))

/* The level as the engine unpacks it. */
void karst_cargo_get_stage (const KarstCargo *cargo, const KarstProject *project, int index,
                            KarstStage *stage);
