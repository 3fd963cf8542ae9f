/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What a tick of the built-in engine costs on a real Spectrum, predicted from the level alone. */

#pragma once

#include "machine/machine.h"
#include "model/project.h"

/* A tick that takes longer slows the game. */
#define KARST_TICK_TSTATES (2 * KARST_FRAME_TSTATES)

/* For each scroll position, the T-states of a tick that flies right to it. */
void karst_cost_predict (const KarstProject *project, int index, int tstates[KARST_COLUMNS]);
