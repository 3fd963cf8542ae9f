/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Seeded tunnels, in pairs that differ in one way. */

#pragma once

#include "support/caves.h"

typedef enum
{
  PAIR_GAP,
  PAIR_ENEMIES,
  PAIR_FIRE,
  PAIR_TANK,
  PAIR_CHECKPOINT,
  N_PAIRS,
} Pair;

KarstProject *pair_new (Pair kind, int seed, bool is_harder);

/* Nothing but a floor, a roof, and workers between them. */
KarstProject *tunnel_new (int seed);

/* A tunnel with a few enemies, and a wall of spikes whose only gap, of one row, is at @trap. */
KarstProject *tunnel_new_with_trap (int seed, KarstCell *trap);
