/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Random levels that are cramped enough to be searched exhaustively. */

#pragma once

#include "support/caves.h"

/* Tunnels, shafts and cellars in solid rock, between the exit and the far side of the seam.
 * Workers, pads, ladders and the station are anywhere among them. */
void small_cave_init (KarstProject *project, int seed);
