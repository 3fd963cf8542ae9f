/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Which enemies and bullets are about at each scroll position. The rules are run with a ship that
 * nothing stops and that never fires, round the ring both ways, high and low. */

#pragma once

#include "rules/game.h"

/* How many there are of each, so a mean may be a fraction. */
typedef struct
{
  double awake;              /* enemies, on the screen or not */
  double shown[MAX_ENEMIES]; /* by enemy: from 0 to 1 */
  double bullets;
  double boss;
} KarstThrong;

typedef struct
{
  KarstThrong usual[CAVE_COLUMNS];
  KarstThrong most[CAVE_COLUMNS]; /* if all that ever come there came at once */
} KarstTraffic;

KarstTraffic *karst_traffic_new (const Cave *cave);
