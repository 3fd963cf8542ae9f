/* SPDX-License-Identifier: MIT */

/* The places that the rules test in a state of the game, for the host to draw over it. */

#pragma once

#include "rules/game.h"

typedef enum
{
  BOX_BODY,   /* the player */
  BOX_FEELER, /* cells that the player's next move would test */
  BOX_HAZARD,
  BOX_REACH, /* where the ship would rescue a worker */
  N_BOX_KINDS,
} BoxKind;

typedef struct
{
  BoxKind kind;
  uint8_t column;
  uint8_t columns;
  int16_t y; /* may be outside the playfield */
  int16_t lines;
} Box;

#define MAX_PLAYER_BOXES 5
#define MAX_BOXES        (MAX_PLAYER_BOXES + MAX_ENEMIES + MAX_BULLETS + 1)

/* Gives how many there are. Any thread may ask. */
int ask_boxes (const Game *state, Box boxes[MAX_BOXES]);
