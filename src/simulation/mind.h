/* SPDX-License-Identifier: GPL-2.0-or-later */

/* How a player picks the next move: the option that is cheapest once the enemies in sight are
 * reckoned with. One who is getting nowhere grows bolder, and tires of the places already tried. */

#pragma once

#include "simulation/itinerary.h"
#include "simulation/move.h"
#include "simulation/senses.h"

typedef struct
{
  const KarstHabits *habits;
  const KarstPicture *picture;
  GRand *random;
  KarstItinerary itinerary;
  KarstMemory memory;

  /* The nearest that the player has been to the end of this stage of the itinerary, and when. */
  int stage;
  int32_t record;
  int record_tick;
  bool is_bored;
  uint8_t boredom[CAVE_ROWS][CAVE_COLUMNS];
} KarstMind;

/* For the latest state in its memory, once the itinerary has said to go on. */
KarstMove karst_mind_choose (KarstMind *mind);

/* The ticks for which the player had got no further, at the last choice or since. */
int karst_mind_get_stall (const KarstMind *mind);
