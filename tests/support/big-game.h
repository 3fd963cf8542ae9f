/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A game that is too big for one 48K load. */

#pragma once

#include "model/project.h"
#include "model/script.h"

/* The example's levels over and over, up to the limit. None has workers or enemies, and in each a
 * dive from the start reaches the exit. */
KarstProject *big_game_new (void);

/* Keys that finish @n_levels from the one at @index, and then fly on for a while. */
KarstScript *big_game_script (const KarstProject *project, int index, int n_levels);
