/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Which doors are to blame for a goal that is sealed off. They are found by supposing that the
 * player could work some channels from anywhere, and seeing what could then be reached. */

#pragma once

#include "analysis/atlas.h"
#include "analysis/obstacle.h"

/* Sets the chain of each of @obstacles that is KARST_SEALED_OFF, unless the deadline passes. */
void karst_locks_explain (const KarstAtlas *atlas, KarstObstacle *obstacles, int n_obstacles,
                          const KarstDeadline *deadline);
