/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Footpaths in brief. An area is a set of stands that all lead to each other in any phase, such as
 * a floor between two doors. A link stands for all the steps that do the same from one area to
 * another, or find the same within one. */

#pragma once

#include "analysis/footpaths.h"

/* What is come upon. */
typedef struct
{
  KarstThings things;
  uint8_t switches;    /* their channels */
  uint8_t checkpoints; /* a bit for each */
  bool exits;
} KarstHaul;

typedef struct
{
  KarstCondition condition;
  KarstHaul haul;
  uint32_t from, to;
  uint8_t changes; /* the bits of the phase that it flips */
} KarstAreaLink;

typedef struct
{
  uint32_t count;
  uint32_t *of_stand;
  GArray *links; /* in the order of the areas that they lead from */
} KarstAreas;

static inline void
karst_haul_add (KarstHaul *haul, const KarstHaul *more)
{
  haul->things |= more->things;
  haul->switches |= more->switches;
  haul->checkpoints |= more->checkpoints;
  haul->exits |= more->exits;
}

static inline bool
karst_haul_is_empty (const KarstHaul *haul)
{
  return haul->things == 0 && haul->switches == 0 && haul->checkpoints == 0 && !haul->exits;
}

int karst_haul_compare (const KarstHaul *a, const KarstHaul *b);

KarstAreas *karst_areas_new (const KarstFootpaths *paths);
void karst_areas_free (KarstAreas *areas);

/* Orders two numbers of any size for a sort, and is 0 only if they are equal. */
#define KARST_ORDER(a, b) (((a) > (b)) - ((a) < (b)))

/* Sorts @array, and keeps one of each run of equal elements. */
void karst_array_make_set (GArray *array, GCompareFunc compare);
