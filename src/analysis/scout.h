/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Asks the rules where the pilot can go from each of a run of stands. A scout changes nothing in
 * the footpaths, so two can be out at once. */

#pragma once

#include "analysis/footpaths.h"

/* A step whose end has no number yet: its .to is KARST_NOWHERE, unless it is KARST_GRAVE. */
typedef struct
{
  KarstStep step; /* its .variant is an index into the scout's own */
  Footing end;
} KarstLead;

typedef struct
{
  const KarstFootpaths *paths;
  const KarstWiring *wiring;
  Game by_phase[KARST_PHASES]; /* with nothing shot or taken */
  ObjectMap objects;

  /* The run, and what was found from it, in the order of the stands. */
  uint32_t first, end;
  GArray *variants; /* KarstVariant */
  GArray *leads;    /* KarstLead */
} KarstScout;

/* Both are borrowed. */
KarstScout *karst_scout_new (const KarstFootpaths *paths, const KarstWiring *wiring);
void karst_scout_free (KarstScout *scout);

/* Replaces the variants and leads with those of the stands from .first up to .end. */
void karst_scout_run (KarstScout *scout);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstScout, karst_scout_free)
