/* SPDX-License-Identifier: GPL-2.0-or-later */

/* All that the rules have to say about moving round a level: the model that verdicts rest on, and
 * the map that plans are made from. It is never changed once made, so threads may share it. */

#pragma once

#include "analysis/areas.h"
#include "analysis/chart.h"

/* A life begins at the start, which is birthplace 0, or at a checkpoint. */
#define KARST_MAX_BIRTHPLACES (1 + MAX_CHECKPOINTS)

/* Neighbouring spots from which a landing is good for the same. */
typedef struct
{
  KarstPhases phases; /* in which the ship can land */
  uint32_t area;      /* that the pilot steps out into */
  GArray *boarding;   /* the areas, as uint32_t, from which the ship can be boarded */
  bool is_boarded_in_door;
} KarstPad;

typedef struct
{
  KarstWiring wiring;
  KarstCharts *charts; /* NULL in a level without a ship */
  KarstFootpaths *paths;
  KarstAreas *areas;

  Game births[KARST_MAX_BIRTHPLACES];

  /* Those that the ship could get to if every door obliged. */
  GArray *pads;
  uint32_t pad_at[KARST_SPOTS]; /* an index, or KARST_NOWHERE */

  GArray *first_stands; /* as uint32_t: where the pilot can land or begin */
} KarstAtlas;

/* For play from @state on, with any number of lives. NULL if the deadline passes. */
KarstAtlas *karst_atlas_new (const Cave *level, const Game *state, const KarstDeadline *deadline);
void karst_atlas_free (KarstAtlas *atlas);

/* Whether it holds for a later @state too, as it does until the ball breaks a tile. */
bool karst_atlas_suits (const KarstAtlas *atlas, const Game *state);

static inline const KarstSpotFacts *
karst_atlas_spot (const KarstAtlas *atlas, int phase, int spot)
{
  return &atlas->charts->by_phase[phase][spot];
}

/* Whether the ship can move so, once the spot's barriers are gone. It cannot keep within reach of a
 * key without taking it, though it can cut the corner of that reach within a tick, and be
 * already dipping into a doorway as it comes within reach. */
static inline bool
karst_atlas_can_move (const KarstAtlas *atlas, int phase, int spot, KarstWay way)
{
  const KarstSpotFacts *from = karst_atlas_spot (atlas, phase, spot);
  const KarstWiring *wiring = &atlas->wiring;

  if (!(from->moves & 1 << way))
    return false;
  if (from->sure_finds == 0)
    return true;

  const KarstSpotFacts *to = karst_atlas_spot (atlas, phase, karst_spot_beside (spot, way));
  const KarstThings taken = from->sure_finds & to->sure_finds & ~wiring->spare_keys;

  return (way == KARST_DOWN && (to->flags & KARST_SPOT_DOORWAY))
         || !(karst_wiring_key_channels (wiring, taken) & wiring->phase_bits & ~phase);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstAtlas, karst_atlas_free)
