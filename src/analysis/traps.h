/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Ways to spoil a level for good. Channels and the checkpoint outlast a life, so a player can be
 * left where no new life gets to a goal. */

#pragma once

#include "analysis/network.h"
#include "analysis/obstacle.h"

/* The channels come first, and then the checkpoints. */
#define KARST_MAX_TRAPS (N_CHANNELS + MAX_CHECKPOINTS)

typedef struct
{
  int channel;    /* the one that is to blame, or NO_CHANNEL */
  int checkpoint; /* if none is, the index of the one that is */
  int goal;       /* that is shut off: the exit if it is, or else a worker */
} KarstTrap;

/* @network is for any number of lives. Fuel is left aside. Gives the number of @traps. */
int karst_traps_find (const KarstNetwork *network, KarstTrap traps[KARST_MAX_TRAPS]);
