/* SPDX-License-Identifier: GPL-2.0-or-later */

/* One try at a level: keys played on the host build of the rules, with enemies and all. */

#pragma once

#include "analysis/deadline.h"
#include "rules/game.h"

typedef struct
{
  const Cave *level;
  bool may_die;
  const KarstDeadline *deadline;
  int number; /* the same gives the same result, and a higher one searches differently */

  GByteArray *keys;
  Game state; /* as the keys leave it */
} KarstAttempt;

void karst_attempt_press (KarstAttempt *attempt, uint8_t keys);

/* Presses nothing until play is no longer frozen. */
void karst_attempt_sit_out (KarstAttempt *attempt);

/* With no enemy to be somewhere else next time, one try is much like another. */
bool karst_attempt_is_quiet (const KarstAttempt *attempt);
