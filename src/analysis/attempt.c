/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/attempt.h"

#include "rules/host.h"

void
karst_attempt_press (KarstAttempt *attempt, uint8_t keys)
{
  host_tick (&attempt->state, attempt->level, keys);
  g_byte_array_append (attempt->keys, &keys, 1);
}

bool
karst_attempt_succeeds_in (const KarstAttempt *attempt, const Game *state)
{
  if (attempt->errand == KARST_ERRAND_TOUCH)
    return state->workers_saved == attempt->level->all_workers;
  return state->mode == MODE_WON;
}
