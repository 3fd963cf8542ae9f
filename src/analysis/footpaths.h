/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Everywhere that the pilot can go, found by running the rules themselves without any enemies.
 *
 * A stand is a state in which keys count. A step holds some keys for one tick, and then nothing
 * until the next stand. */

#pragma once

#include <glib.h>

#include "rules/game.h"

#define KARST_FAR (G_MAXINT32 / 2)

typedef struct
{
  uint32_t from;
  uint32_t to;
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
} KarstStand;

typedef struct
{
  GArray *stands;
  GArray *steps;
  GHashTable *numbers;
  bool cells[CAVE_ROWS][CAVE_COLUMNS]; /* those that the pilot's body is ever in */
} KarstFootpaths;

KarstFootpaths *karst_footpaths_new (void);
void karst_footpaths_free (KarstFootpaths *paths);

/* Adds all that can be reached from a ship at @column and @row. Gives the first stand, or -1 if the
 * ship cannot land there. */
int karst_footpaths_add_landing (KarstFootpaths *paths, const Cave *level, uint8_t column,
                                 uint8_t row);

bool karst_pilot_heeds_keys (const Pilot *pilot);

/* The number of the stand, or -1. */
int karst_footpaths_find (const KarstFootpaths *paths, const Pilot *pilot);

/* For each stand, the ticks to a ship at @column and @row, or KARST_FAR. */
int32_t *karst_footpaths_to_ship (const KarstFootpaths *paths, uint8_t column, uint8_t row);

/* Likewise, to rescue the worker @bit and then go on as @after says. */
int32_t *karst_footpaths_to_worker (const KarstFootpaths *paths, uint8_t bit, const int32_t *after);

/* The workers that can be fetched from the stand @first, with a way back that @to_ship knows. */
uint8_t karst_footpaths_fetch (const KarstFootpaths *paths, int first, const int32_t *to_ship);
