/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "simulation/habits.h"

static const KarstHabits all_habits[] = {
  [KARST_SKILL_NOVICE] = { KARST_LONGEST_REACTION, 5, 4, 8, 15, { 7, 20, 40, 22, 8, 3 } },
  [KARST_SKILL_AVERAGE] = { 7, 7, 3, 6, 6, { 2, 16, 60, 18, 4, 0 } },
  [KARST_SKILL_EXPERT] = { 5, 9, 2, 4, 1, { 0, 8, 84, 8, 0, 0 } },
};
G_STATIC_ASSERT (G_N_ELEMENTS (all_habits) == KARST_N_SKILLS);

const KarstHabits *
karst_habits_of (KarstSkill skill)
{
  return &all_habits[skill];
}

int
karst_habits_draw_slip (const KarstHabits *habits, GRand *random)
{
  int slip = KARST_EARLIEST_SLIP;

  for (int left = g_rand_int_range (random, 0, 100);
       left >= karst_habits_slip_chance (habits, slip); slip++)
    left -= karst_habits_slip_chance (habits, slip);
  return slip;
}
