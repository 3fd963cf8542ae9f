/* SPDX-License-Identifier: GPL-2.0-or-later */

/* For each machine: whether a game for the built-in engine fits, what takes the room, and how long
 * its tape takes to load. It is plain data, and any thread may measure it. */

#pragma once

#include "machine/hardware.h"
#include "model/project.h"
#include "target/share.h"

typedef enum
{
  KARST_FIT_ONE_LOAD,
  KARST_FIT_BY_LEVEL, /* the game asks for the tape as it reaches a level that it does not hold */
  KARST_FIT_NONE,     /* then on no machine: the export is refused */
} KarstFit;

/* Sizes are in bytes, and times are at the ROM's speed. */
typedef struct
{
  KarstFit fit;
  int capacity;
  int used;             /* the sum of the shares */
  int free;             /* negative if what must be in memory does not fit */
  KarstShares shares;   /* what is in memory; levels that stay on the tape are not */
  int n_loads;          /* the levels that it loads as they are reached */
  double seconds;       /* from LOAD "" to the title screen */
  double level_seconds; /* the mean of those loads, with what is wound past on the way; or 0 */
} KarstRoom;

typedef struct
{
  KarstRoom machines[KARST_N_MODELS];
  int excess;                   /* what must go for the game to be one 48K load, or 0 */
  int levels[KARST_MAX_LEVELS]; /* each one's packed size, wherever it is */
  double tape_seconds;          /* from end to end */
} KarstBudget;

KarstBudget karst_budget_measure (const KarstProject *project);

/* Fails if the fit is KARST_FIT_NONE, with the reason and the largest parts. */
gboolean karst_budget_check (const KarstProject *project, GError **error);
