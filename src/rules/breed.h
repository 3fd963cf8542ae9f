/* SPDX-License-Identifier: MIT */

/* All that an enemy has from its type, as the rules read it. */

#pragma once

#include <stdint.h>

#define MAX_STEPS 16

/* A step's code is an action, a way and a speed. */
#define STEP_CODE(action, way, speed) ((action) << 5 | (speed) << 3 | (way))
#define STEP_ACTION(code)             ((uint8_t) (code) >> 5)
#define STEP_SPEED(code)              ((uint8_t) (code) >> 3 & 3)
#define STEP_WAY(code)                ((uint8_t) (code) &7)

enum
{
  ACTION_ROAM, /* its way is whether it fires */
  ACTION_MOVE,
  ACTION_WALK,
  ACTION_CHASE, /* its way is whether it flees instead */
  ACTION_WAIT,  /* its way is whether it waits for the player, and not for a time */
  ACTION_FIRE,
  ACTION_TURN, /* its way is whether to the player, and not round */
  ACTION_VANISH,
};

/* The ways to move. */
enum
{
  WAY_AHEAD,
  WAY_LEFT,
  WAY_RIGHT,
  WAY_UP,
  WAY_DOWN,
  WAY_AHEAD_UP,
  WAY_AHEAD_DOWN,
  WAY_FALLING,
};

/* The ways to fire. */
enum
{
  AIM_PLAYER,
  AIM_AHEAD,
  AIM_UP,
  AIM_DOWN,
  AIM_SPREAD,
};

/* A cell takes this many moves, at speeds 0 to 2. */
#define MOVES_A_CELL(speed) (4 >> (speed))

typedef struct
{
  uint8_t code;
  uint8_t count; /* the most moves that it takes, or 0 for no limit; or the player's range */
} Step;

/* An enemy is one cell, or has a second column, or that and a second row too. */
enum
{
  SHAPE_WIDE = 1,
  SHAPE_TALL = 8, /* the lines that it adds */
};

typedef struct
{
  uint16_t score;
  uint8_t shape;  /* SHAPE_ bits */
  uint8_t armour; /* 0 if it cannot be killed */
  uint8_t harm;
  uint8_t type; /* the project's, for its pictures */
  uint8_t is_guardian;
  uint8_t n_steps; /* at least 1 */
  Step routine[MAX_STEPS];
} Breed;
