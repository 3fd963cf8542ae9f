/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The charts of the states that play can put a level in, and so the model that verdicts rest on.
 *
 * The first is of the level as it is. If the ball has anything to break, the second has all of that
 * gone, and a ship passes from the first to the second at the dock. */

#pragma once

#include "analysis/chart.h"

#define KARST_MAX_CHARTS 2

typedef struct
{
  KarstChart *charts[KARST_MAX_CHARTS];
  int n_charts;

  /* A broken tile can only help the ship, but the pilot may need one gone and another left to stand
   * on. If the pilot can get among them, these are the workers about whom the charts prove nothing:
   * all who are not walled in. */
  uint8_t uncertain_workers;
} KarstAtlas;

/* For a ship that is where @state has it. */
KarstAtlas *karst_atlas_new (const Cave *level, const Game *state);
void karst_atlas_free (KarstAtlas *atlas);

const KarstChart *karst_atlas_get_most_open (const KarstAtlas *atlas);

/* Whether a ship at @spot of the chart at @index can pass to the next chart. */
bool karst_atlas_leads_on (const KarstAtlas *atlas, int index, int spot);

/* The cells that the pilot's body is ever in, on any chart. */
KarstRegion karst_atlas_find_trodden (const KarstAtlas *atlas);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstAtlas, karst_atlas_free)
