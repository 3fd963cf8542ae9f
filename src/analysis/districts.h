/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The areas in each phase, in brief. A district is a set of them that all lead to each other, such
 * as the rooms on both sides of a door that has a switch on each. A crossing from one district to
 * another cannot be undone, and leads to a lower number. */

#pragma once

#include "analysis/atlas.h"

/* One from a district to itself has all that can be found within it. */
typedef struct
{
  uint32_t from, to;
  KarstHaul haul;
} KarstCrossing;

typedef struct
{
  KarstPhases phases; /* that it has areas in */
  uint32_t first_crossing;
  uint32_t n_crossings;
} KarstDistrict;

typedef struct
{
  const KarstAtlas *atlas;
  KarstWalls walls;
  uint32_t count;
  KarstDistrict *all;
  uint32_t *of_area; /* by the phase's rank and then the area */
  GArray *crossings; /* in the order of the districts that they lead from */
} KarstDistricts;

/* The channels in @gifts can be flipped anywhere. @atlas is borrowed. */
KarstDistricts *karst_districts_new (const KarstAtlas *atlas, KarstWalls walls, uint8_t gifts);
void karst_districts_free (KarstDistricts *districts);

/* KARST_NOWHERE if no first stand leads there. */
static inline uint32_t
karst_districts_find (const KarstDistricts *districts, int phase, uint32_t area)
{
  const KarstAtlas *atlas = districts->atlas;

  return districts->of_area[atlas->wiring.ranks[phase] * atlas->areas->count + area];
}

static inline const KarstCrossing *
karst_districts_crossing (const KarstDistricts *districts, uint32_t index)
{
  return &g_array_index (districts->crossings, KarstCrossing, index);
}

/* Adds to @walked, by district, all that those in it lead to, and gives what is found there. */
KarstHaul karst_districts_walk (const KarstDistricts *districts, bool *walked);

/* The cells that the pilot's body is ever in, from the districts in @walked. */
KarstRegion karst_districts_find_trodden (const KarstDistricts *districts, const bool *walked);
