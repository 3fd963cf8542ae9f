/* SPDX-License-Identifier: GPL-2.0-or-later */

/* All that sets one skill apart from another. Times are in ticks, of 40 ms. The table in
 * docs/simulation.md gives the same numbers. */

#pragma once

#include <glib.h>

#include "simulation/skill.h"

/* A slip is how much later than was meant a key is pressed or let go. */
#define KARST_EARLIEST_SLIP (-2)
#define KARST_LATEST_SLIP   3
#define KARST_N_SLIPS       (KARST_LATEST_SLIP - KARST_EARLIEST_SLIP + 1)

#define KARST_LONGEST_REACTION 9

typedef struct
{
  int reaction;
  int foresight;            /* how far past the end of a move the player looks out for enemies */
  int pace;                 /* a shorter press is a tap, after which the hand rests this long */
  int trigger;              /* from one shot to the next */
  int lapses;               /* the percentage of moves that are made without a look at enemies */
  int slips[KARST_N_SLIPS]; /* the percentage of each, from the earliest */
} KarstHabits;

const KarstHabits *karst_habits_of (KarstSkill skill);

int karst_habits_draw_slip (const KarstHabits *habits, GRand *random);

static inline int
karst_habits_slip_chance (const KarstHabits *habits, int slip)
{
  return habits->slips[slip - KARST_EARLIEST_SLIP];
}
