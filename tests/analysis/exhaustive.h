/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Every way to play a small level, tick by tick, with nothing of the analysis: only host_tick().
 * The level must have no enemies, boss or court, which have too many states. */

#pragma once

#include "rules/game.h"

#define EXHAUSTIVE_MAX_TANK 15

typedef struct
{
  bool is_won_unharmed; /* the search then stops, and the rest say nothing */
  bool is_won;          /* with any number of lives */
  bool gets_to_exit;    /* open or shut */
  uint8_t rescued;      /* a bit for each worker whom any life rescues */
  uint16_t
      brought_out; /* and for each with whom the first life gets to the exit; one more if it does */
} Exhaustive;

Exhaustive exhaustive_search (const Cave *level, bool has_endless_fuel);
