/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What a tick of the built-in engine costs on a real Spectrum, predicted from the level alone. */

#pragma once

#include "machine/machine.h"
#include "model/project.h"

/* A tick that takes longer slows the game. */
#define KARST_TICK_TSTATES (2 * KARST_FRAME_TSTATES)

/* In T-states, for a tick that flies to each scroll position from whichever side is dearer.
 * One slow tick is made up for, so what comes in every fourth tick is spread over all four. */
typedef struct
{
  int usual[KARST_COLUMNS]; /* without firing, and with the enemies that are mostly there */
  int busy[KARST_COLUMNS];  /* firing, with all the enemies that ever come there */
} KarstCost;

void karst_cost_predict (const KarstProject *project, int index, KarstCost *cost);
