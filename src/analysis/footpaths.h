/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Everywhere that the pilot can go, with no enemies.
 *
 * A stand is a state of the pilot in which keys count. A step leads from one stand to the next: it
 * holds some keys for one tick, and then none until the pilot heeds them again. */

#pragma once

#include <glib.h>

#include "model/region.h"
#include "rules/ask.h"

/* The cost of what cannot be done. Two of them can be added. */
#define KARST_FAR (G_MAXINT32 / 2)

/* No stand, or no step. */
#define KARST_NOWHERE G_MAXUINT32

typedef struct
{
  uint32_t from;
  uint32_t to;              /* KARST_NOWHERE if the step is fatal */
  uint32_t earlier_arrival; /* the steps to one stand are a list */
  uint8_t keys;
  uint8_t ticks;
  uint8_t workers; /* those rescued on the way */
} KarstStep;

typedef struct
{
  Pilot pilot;
  uint32_t first_step;
  uint32_t n_steps;
  uint32_t last_arrival;
  uint32_t earlier_in_column; /* the stands in one column are a list */
} KarstStand;

typedef struct
{
  GArray *stands;
  GArray *steps;
  GHashTable *indices; /* of stands, plus 1, by ask_pilot_number() */
  uint32_t last_in_column[CAVE_COLUMNS];
  KarstRegion trodden; /* the cells that the pilot's body is ever in */
} KarstFootpaths;

KarstFootpaths *karst_footpaths_new (void);
void karst_footpaths_free (KarstFootpaths *paths);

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

/* Adds all that @pilot can reach, and gives the stand that it is at. */
uint32_t karst_footpaths_explore (KarstFootpaths *paths, const Cave *level, const Game *state,
                                  const Pilot *pilot);

/* The stand that @pilot is at, or KARST_NOWHERE. */
uint32_t karst_footpaths_find (const KarstFootpaths *paths, const Pilot *pilot);

/* The stands, as uint32_t, from which the pilot can board a ship at @ship. */
GArray *karst_footpaths_beside_ship (const KarstFootpaths *paths, KarstCell ship);

/* For each stand, the ticks to a ship at @ship, or KARST_FAR. */
int32_t *karst_footpaths_to_ship (const KarstFootpaths *paths, KarstCell ship);

/* Likewise, to rescue the worker @bit and then go on as @after says. If that is NULL, it does not
 * matter what becomes of the pilot. */
int32_t *karst_footpaths_to_worker (const KarstFootpaths *paths, uint8_t bit, const int32_t *after);
