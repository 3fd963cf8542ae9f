/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Full-size levels with doors, whose verdicts follow from how they are built. Each project has the
 * ready-made enemy types, and a new project's rules but for their speeds. */

#pragma once

#include "analysis/verdict.h"
#include "support/caves.h"

typedef enum
{
  PUZZLE_KEYS,       /* four channels in order, to and fro; eight workers and sixteen enemies */
  PUZZLE_SWITCHES,   /* the same with switches, one of which must be turned off again */
  PUZZLE_SHOOTER,    /* walls to shoot, cans in place of stations, and a guardian */
  PUZZLE_OWN_DOOR,   /* a key is behind its own door */
  PUZZLE_CROSSED,    /* two keys are each behind the other's */
  PUZZLE_DRY,        /* no tank reaches the exit */
  PUZZLE_THIRSTY,    /* a tank reaches anything, but not everything */
  PUZZLE_ON_FOOT,    /* pits, ladders, bridges and four channels in order */
  PUZZLE_FAR_SWITCH, /* on foot, a bridge's switch is beyond it */
  N_PUZZLES,
} Puzzle;

KarstProject *puzzle_new (Puzzle kind, int seed);
KarstVerdict puzzle_get_verdict (Puzzle kind);

/* Every kind of object up to its limit, on four floors of pads. */
KarstProject *puzzle_new_at_limits (void);
