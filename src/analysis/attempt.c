/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/attempt.h"

#include "rules/host.h"

void
karst_attempt_press (KarstAttempt *attempt, uint8_t keys)
{
  host_tick (&attempt->state, attempt->level, keys);
  g_byte_array_append (attempt->keys, &keys, 1);
}

void
karst_attempt_sit_out (KarstAttempt *attempt)
{
  while (attempt->state.hold && attempt->state.mode < MODE_WON)
    karst_attempt_press (attempt, 0);
}

bool
karst_attempt_is_quiet (const KarstAttempt *attempt)
{
  return attempt->level->n_enemies == 0 && attempt->level->boss_pace == 0;
}
