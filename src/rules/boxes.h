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
  BOX_THING, /* what the player can take, work or enter */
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
#define MAX_FOE_BOXES    (MAX_ENEMIES + MAX_BULLETS + 1)
#define MAX_THING_BOXES  (MAX_PICKUPS + MAX_SWITCHES + MAX_DOORS + MAX_CHECKPOINTS + 1)
#define MAX_TILE_BOXES   (SCREEN_COLUMNS / 2 * CAVE_ROWS) /* runs of hazards, on the screen */
#define MAX_BOXES        (MAX_PLAYER_BOXES + MAX_FOE_BOXES + MAX_THING_BOXES + MAX_TILE_BOXES)

/* Gives how many there are. Any thread may ask. */
int ask_boxes (const Cave *level, const Game *state, Box boxes[MAX_BOXES]);
