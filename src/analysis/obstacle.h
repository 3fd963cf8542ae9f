/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A reason why a level cannot be finished, at all or in one life. */

#pragma once

#include "analysis/areas.h"

/* A goal is the index of a worker or a guardian as a thing, or this. */
#define KARST_GOAL_EXIT KARST_N_THINGS
#define KARST_MAX_GOALS (MAX_WORKERS + MAX_ENEMIES + 1)

typedef enum
{
  KARST_SEALED_OFF,
  KARST_OUT_OF_RANGE,
  KARST_IMMORTAL,   /* a guardian */
  KARST_AT_A_PRICE, /* a worker, whose rescue always shuts off another goal */

  /* The rest only cost a life. */
  KARST_NO_WAY_BACK,
  KARST_NO_FUEL_BACK,
  KARST_ONE_TOO_MANY, /* each worker alone could be brought out */
} KarstCause;

/* What is wrong with the key or switch of the last lock in a chain. */
typedef enum
{
  KARST_OPENER_MISSING,
  KARST_OPENER_SEALED_OFF,
  KARST_OPENER_USELESS, /* it can be worked, but never so as to let the player by */
  KARST_OPENER_NAMED,   /* nothing more: the lock is an earlier one again, or a wall to shoot */
} KarstOpenerFault;

/* What seals a goal off. It is behind the first lock, whose key is behind the second, and so on. A
 * lock is a channel, or NO_CHANNEL for a wall to shoot. With none, the rock is to blame. */
typedef struct
{
  uint8_t locks[N_CHANNELS + 1];
  int n_locks;
  KarstOpenerFault fault;
} KarstChain;

typedef struct
{
  int goal;
  KarstCause cause;
  KarstChain chain;
} KarstObstacle;

KarstCell karst_goal_cell (int goal, const KarstWiring *wiring);

static inline bool
karst_haul_has_goal (const KarstHaul *haul, int goal)
{
  return goal == KARST_GOAL_EXIT ? haul->exits : (haul->things & KARST_THING (goal)) != 0;
}

/* Whether it stands however many lives are spent. */
bool karst_obstacle_is_final (const KarstObstacle *obstacle);

/* A translated sentence. It says only what cannot be done, which is all that an atlas can show. */
char *karst_obstacle_describe (const KarstObstacle *obstacle, const Cave *level);
