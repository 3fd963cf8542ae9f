/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What the playfield should show: a game's state drawn from the project, a pixel at a time, with
 * nothing kept from the picture before. */

#pragma once

#include "machine/picture.h"
#include "model/project.h"
#include "rules/game.h"

#define PLAYFIELD_HEIGHT (CAVE_ROWS * CELL_SIZE)

typedef struct
{
  KarstStrip strips[PLAYFIELD_HEIGHT][SCREEN_COLUMNS];
} Playfield;

/* A game, and the clocks by which it is animated. */
typedef struct
{
  Game game;
  int ticks;
  int tile_frame;
  int since_kill; /* ticks */
} Moment;

Moment moment_first (const Game *state);
/* Moves on by the tick that has left @state. */
void moment_advance (Moment *moment, const Game *state);

void reference_draw (Playfield *playfield, const KarstProject *project, const Moment *moment);
