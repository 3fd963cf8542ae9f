/* SPDX-License-Identifier: GPL-2.0-or-later */

/* One try at an errand: keys played on the host build of the rules, with enemies and all. */

#pragma once

#include "analysis/needs.h"

typedef struct
{
  const Cave *level;
  KarstErrand errand;
  const KarstDeadline *deadline;
  int number; /* the same gives the same result, and a higher one searches differently */

  GByteArray *keys;
  Game state; /* as the keys leave it */
} KarstAttempt;

void karst_attempt_press (KarstAttempt *attempt, uint8_t keys);

/* Whether the attempt's errand is done in @state. */
bool karst_attempt_succeeds_in (const KarstAttempt *attempt, const Game *state);
