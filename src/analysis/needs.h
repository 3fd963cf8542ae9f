/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The least fuel with which an errand can be done from each spot, for each set of workers who are
 * already saved. It covers every order of workers and refills, with enemies left aside. */

#pragma once

#include "analysis/atlas.h"
#include "analysis/deadline.h"

/* What is to be done in one life. */
typedef enum
{
  KARST_ERRAND_FINISH, /* rescue the workers who are left, and take the exit */
  KARST_ERRAND_TOUCH,  /* only rescue them, whatever comes of it */
} KarstErrand;

typedef struct
{
  const KarstAtlas *atlas;
  KarstErrand errand;
  int n_charts; /* how many of the atlas's are used */

  /* By chart: the workers that the pilot is sent for, and the range needed by set of workers. */
  uint8_t walks[KARST_MAX_CHARTS][KARST_SPOTS];
  KarstSpotCosts *range[KARST_MAX_CHARTS];

  bool are_met;    /* by the fuel that there is */
  bool is_settled; /* and not cut short by the deadline */
} KarstNeeds;

/* For the plainest kind of route that the fuel in @state allows: without the court or the pilot, if
 * it can be. If none does, they are for the kind that allows the most. @atlas is borrowed. */
KarstNeeds *karst_needs_new (const KarstAtlas *atlas, const Game *state, KarstErrand errand,
                             const KarstDeadline *deadline);
void karst_needs_free (KarstNeeds *needs);

/* Where they are not met: a worker without whom they would be, or else the last of several. */
int karst_needs_blame_worker (const KarstNeeds *needs, const Game *state);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstNeeds, karst_needs_free)
