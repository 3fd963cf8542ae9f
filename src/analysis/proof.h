/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A level's verdict, and what it rests on. docs/architecture.md tells how one is reached. */

#pragma once

#include "analysis/verdict.h"
#include "model/region.h"
#include "playtest/session.h"

#define KARST_PROOF_SECONDS 20

typedef struct
{
  KarstVerdict verdict;
  char *summary;      /* a translated sentence */
  KarstCell cell;     /* of the obstacle, or the route's end */
  KarstScript *route; /* if undecided, the best try */
  GArray *trail;      /* KarstTick, for each tick of the route: only its level and place */
  int lowest_fuel;
  double seconds; /* that a proved route takes on a Spectrum, slow ticks and all */
} KarstProof;

/* Any thread may call this. It stores in @percent, if given, how much of the time has gone, with
 * g_atomic_int_set(). The level is surveyed whatever the time; all else stops when @seconds are up
 * or it is cancelled, and is then undecided. */
KarstProof *karst_proof_new (const KarstProject *project, int index, double seconds, int *percent,
                             GCancellable *cancellable);
void karst_proof_free (KarstProof *proof);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstProof, karst_proof_free)
