/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The way through a network to its nearest goal. Only the planner uses this. */

#pragma once

#include "analysis/ledger.h"

/* How things stand after an edge. */
typedef struct
{
  KarstThings things;
  uint32_t node;
  uint32_t edge;
  int range;
} KarstWaypoint;

typedef struct
{
  const KarstNetwork *network;
  const KarstLedger *needs; /* which each waypoint must meet */
  KarstThings wanted;       /* before the exit */
  KarstThings loose_cans;   /* that .needs do not count, and that are taken when they are near */
  int spare;                /* the range to keep in hand */
  int column;               /* that the player is near */
  GRand *random;            /* to vary the way by, or NULL */
} KarstErrand;

/* An array of KarstWaypoint, from @start itself to a goal, or NULL if there is no such way. */
GArray *karst_errand_run (const KarstErrand *errand, KarstWaypoint start);
