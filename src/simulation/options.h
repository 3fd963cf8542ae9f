/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The moves that are open to a player, leaving enemies aside. Each is tried on the rules, and
 * priced in the units of a plan's measure: by how far it leaves to go, and by what a slip of the
 * hand might cost. */

#pragma once

#include "simulation/itinerary.h"
#include "simulation/move.h"

#define KARST_MAX_OPTIONS 48
#define KARST_DEATH_PRICE (120 * KARST_GUIDE_COLUMN)

typedef struct
{
  KarstMove move;
  int32_t price;
  KarstCell end;
} KarstOption;

typedef struct
{
  const KarstItinerary *itinerary;
  const KarstHabits *habits;
  const Cave *level; /* a picture's bare one */
  const Game *state;
  int32_t distance; /* that there is to go */
  double caution;   /* what the risk of a slip counts for, from 0 to 1 */
  bool is_thorough; /* list even the moves that lead nowhere, as a dodge may */
} KarstOutlook;

/* Gives how many there are, which is at least 1. */
int karst_options_list (const KarstOutlook *outlook, KarstOption options[KARST_MAX_OPTIONS]);

/* Plays a tick, and gives the price of the harm that it does. */
int32_t karst_try_keys (Game *state, const Cave *level, uint8_t keys);
