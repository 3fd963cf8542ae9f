/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Everywhere that the pilot can go, with no enemies, in every phase at once.
 *
 * A stand is a state of the pilot in which keys count. A step leads from one stand to the next: it
 * holds some keys for one tick, and then none until the pilot heeds them again. Near a door, a key
 * or a court, a stand has a variant for each state of those, and some steps are in only one. */

#pragma once

#include "analysis/deadline.h"
#include "analysis/wiring.h"

/* The stand to which each fatal step leads. */
#define KARST_GRAVE 0

typedef struct
{
  uint32_t from, to;
  uint32_t variant;         /* KARST_NOWHERE if it is in all of them */
  uint32_t earlier_arrival; /* the steps to one stand are a list */
  uint32_t finds;           /* the workers, keys and cans on the way, as KarstThings */
  uint8_t keys;
  uint8_t ticks;
  uint8_t changes;    /* the bits of the phase that it flips */
  uint8_t switches;   /* the channels of those that it touches */
  uint8_t checkpoint; /* 1 + the index of the last that it touches, or 0 */
  bool exits;
} KarstStep;

/* It holds in each world that agrees with .value in the bits of .care. */
typedef struct
{
  KarstWorld care, value;
} KarstCondition;

typedef struct
{
  KarstCondition condition;
  uint32_t stand;
  Tread tread;
} KarstVariant;

typedef struct
{
  uint64_t number;       /* by ask_footing_number() */
  uint32_t earlier_at_x; /* the stands with one x in one row are a list */
  uint32_t first_step;
  uint32_t n_steps;
  uint32_t last_arrival;
  Footing footing;
} KarstStand;

typedef struct
{
  GArray *stands;
  GArray *steps;
  GArray *variants;
  uint32_t last_at_x[CAVE_ROWS][RING_PIXELS];
  KarstThings felt_walls; /* those to shoot that make a difference to any step */
} KarstFootpaths;

/* What is known of the walls to shoot. Any spare key may have been taken, or not. */
typedef struct
{
  KarstThings may_be_gone, gone;
} KarstWalls;

static inline bool
karst_condition_holds (const KarstCondition *condition, int phase, KarstWalls walls)
{
  const KarstThings care = condition->care.things & karst_things_from_doors (G_MAXUINT16);

  return (phase & condition->care.phase) == condition->value.phase
         && !(care & condition->value.things & ~walls.may_be_gone)
         && !(care & ~condition->value.things & walls.gone);
}

static inline KarstStand *
karst_footpaths_stand (const KarstFootpaths *paths, uint32_t index)
{
  return &g_array_index (paths->stands, KarstStand, index);
}

static inline const KarstStep *
karst_footpaths_step (const KarstFootpaths *paths, uint32_t index)
{
  return &g_array_index (paths->steps, KarstStep, index);
}

/* That of a step with a variant. */
static inline const KarstCondition *
karst_footpaths_condition (const KarstFootpaths *paths, const KarstStep *step)
{
  return &g_array_index (paths->variants, KarstVariant, step->variant).condition;
}

static inline bool
karst_footpaths_allow (const KarstFootpaths *paths, const KarstStep *step, int phase,
                       KarstWalls walls)
{
  return step->variant == KARST_NOWHERE
         || karst_condition_holds (karst_footpaths_condition (paths, step), phase, walls);
}

KarstFootpaths *karst_footpaths_new (void);
void karst_footpaths_free (KarstFootpaths *paths);

/* Gives the stand of @footing, which has no steps until it is explored. */
uint32_t karst_footpaths_add (KarstFootpaths *paths, const Footing *footing);

/* Adds all that the stands lead to. Gives false if the deadline passes. */
bool karst_footpaths_explore (KarstFootpaths *paths, const KarstWiring *wiring,
                              const KarstDeadline *deadline);

/* The stand at which @state has the pilot, or KARST_NOWHERE. */
uint32_t karst_footpaths_find (const KarstFootpaths *paths, const Cave *level, const Game *state);

/* Takes the pilot of @state over the whole step with these @keys, if that changes nothing but where
 * the pilot is, and gives its ticks. Otherwise it gives 0, and only the rules can tell. */
int karst_footpaths_leap (const KarstFootpaths *paths, const Cave *level, Game *state,
                          uint8_t keys);

/* The stands, as uint32_t, from which the pilot can board a ship that has landed at @ship. */
GArray *karst_footpaths_beside_ship (const KarstFootpaths *paths, KarstCell ship);
