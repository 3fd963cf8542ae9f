/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A level's verdict, and what it rests on. docs/architecture.md tells how one is reached. */

#pragma once

#include "analysis/verdict.h"
#include "model/region.h"
#include "playtest/session.h"
#include "rules/cave.h"

#define KARST_PROOF_SECONDS 20

typedef enum
{
  KARST_ROUTE_FRESH,
  KARST_ROUTE_KEPT, /* an earlier proof's */
  KARST_ROUTE_MENDED,
} KarstOrigin;

typedef struct
{
  KarstVerdict verdict;
  char *summary;      /* a translated sentence */
  KarstCell cell;     /* of the obstacle, or the route's end */
  KarstScript *route; /* if undecided, the best try */
  GArray *trail;      /* KarstTick, for each tick of the route: only its level and place */
  int lowest_fuel;
  int n_hits; /* that the route takes */
  KarstOrigin origin;
  bool is_unplayable; /* it is undecided because the game cannot be built */
  double seconds;     /* that a proved route takes on a Spectrum, slow ticks and all, or 0 */
} KarstProof;

/* The level as it is proved. While these bytes stay the same, so does its verdict, unless
 * that is unplayable. */
void karst_proof_get_subject (const KarstProject *project, int index, Cave *level);

/* Any thread may call this. It stores in @percent, if given, how much of the time has gone, with
 * g_atomic_int_set(). The level is surveyed whatever the time, unless it is cancelled; all else
 * stops when @seconds are up, and is then undecided. */
KarstProof *karst_proof_new (const KarstProject *project, int index, double seconds, int *percent,
                             GCancellable *cancellable);

/* The same for a level that has been edited since @earlier, which may be NULL, proved it. That
 * route is tried first, and then mended from a little before it goes wrong. This has to keep up
 * with the brush, so the Z80 build draws nothing, and the route is not timed. */
KarstProof *karst_proof_renew (const KarstProject *project, int index, const KarstProof *earlier,
                               double seconds, GCancellable *cancellable);

/* A proof is never changed once made, so threads may share it. */
KarstProof *karst_proof_ref (KarstProof *proof);
void karst_proof_unref (KarstProof *proof);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstProof, karst_proof_unref)
