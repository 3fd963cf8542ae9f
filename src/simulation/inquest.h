/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What took a life. The rules do not keep whose each bullet is, so this follows them. */

#pragma once

#include "rules/game.h"
#include "simulation/peril.h"

typedef struct
{
  int shooters[MAX_BULLETS]; /* by bullet: the index of its enemy */
} KarstInquest;

/* Takes the states on either side of each tick. */
void karst_inquest_follow (KarstInquest *inquest, const Game *before, const Game *after);

/* For the tick of a death. Sets @enemy to the index of the one that is to blame, or to -1. */
KarstPeril karst_inquest_hold (const KarstInquest *inquest, const Game *before, const Game *after,
                               int *enemy);
