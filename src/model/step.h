/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The steps that an enemy's routine is made of. Time is in moves: an enemy has one on every second
 * tick, so 12.5 a second. Each step takes one at least. */

#pragma once

#include <stdint.h>

#include "model/field.h"

typedef enum
{
  KARST_ACTION_ROAM,
  KARST_ACTION_MOVE,
  KARST_ACTION_WALK,
  KARST_ACTION_CHASE,
  KARST_ACTION_FLEE,
  KARST_ACTION_FALL,
  KARST_ACTION_WAIT,
  KARST_ACTION_LURK,
  KARST_ACTION_FIRE,
  KARST_ACTION_TURN,
  KARST_ACTION_VANISH,
  KARST_N_ACTIONS,
} KarstAction;

/* A step's way is one of these three, by its action. Ahead is the side that the enemy faces. */
enum
{
  KARST_DIRECTION_AHEAD,
  KARST_DIRECTION_LEFT,
  KARST_DIRECTION_RIGHT,
  KARST_DIRECTION_UP,
  KARST_DIRECTION_DOWN,
  KARST_DIRECTION_AHEAD_UP,
  KARST_DIRECTION_AHEAD_DOWN,
  KARST_N_DIRECTIONS,
};

enum
{
  KARST_AIM_PLAYER,
  KARST_AIM_AHEAD,
  KARST_AIM_UP,
  KARST_AIM_DOWN,
  KARST_AIM_SPREAD,
  KARST_N_AIMS,
};

enum
{
  KARST_TURN_ROUND,
  KARST_TURN_TO_PLAYER,
  KARST_N_TURNS,
};

/* A cell in four moves, in two, and in one. */
enum
{
  KARST_SPEED_SLOW,
  KARST_SPEED_MEDIUM,
  KARST_SPEED_FAST,
  KARST_N_SPEEDS,
};

/* What its action has no field for is 0. */
typedef struct
{
  uint8_t action; /* KarstAction */
  uint8_t way;    /* or whether a roamer fires */
  uint8_t count;  /* cells, moves or columns */
  uint8_t speed;
} KarstRoutineStep;

#define KARST_MAX_STEP_FIELDS 3

typedef struct
{
  const char *id;    /* in the project file */
  const char *title; /* untranslated, as is the hint */
  const char *hint;
  KarstField fields[KARST_MAX_STEP_FIELDS + 1]; /* of a KarstRoutineStep; the last has no id */
} KarstActionDescriptor;

const KarstActionDescriptor *karst_action_describe (KarstAction action);

/* With the usual values. */
KarstRoutineStep karst_step_make (KarstAction action);
