/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Whether a level can be finished without losing a life. */

#pragma once

#include "model/region.h"
#include "playtest/session.h"

#define KARST_PROOF_SECONDS 20

typedef enum
{
  KARST_PROVED,     /* the route has been played to the end on the Z80 build */
  KARST_IMPOSSIBLE, /* there is no route, even with no enemies */
  KARST_UNDECIDED,  /* time ran out; the route is the best try */
} KarstVerdict;

typedef struct
{
  KarstVerdict verdict;
  char *summary;  /* a translated sentence */
  KarstCell cell; /* of the obstacle, or the route's end */
  KarstScript *route;
  GArray *trail; /* KarstTick, for each tick of the route */
  int lowest_fuel;
} KarstProof;

/* Any thread may call this. It stores in @percent, if given, how much of the work or of the time
 * has gone, with g_atomic_int_set(). A search that is cancelled is undecided. */
KarstProof *karst_proof_new (const KarstProject *project, int index, double seconds, int *percent,
                             GCancellable *cancellable);
void karst_proof_free (KarstProof *proof);

/* "proved", "impossible" or "undecided". */
const char *karst_verdict_id (KarstVerdict verdict);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstProof, karst_proof_free)
