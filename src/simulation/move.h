/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What a player makes up their mind to do, and then does without thinking again. */

#pragma once

#include "model/region.h"
#include "rules/ask.h"
#include "simulation/habits.h"

typedef struct
{
  uint8_t keys;
  int ticks;   /* for which they are held */
  bool jumps;  /* after that */
  bool shoots; /* all the while */
} KarstMove;

/* A hand on the keys, part of the way through a move. */
typedef struct
{
  KarstMove move;
  int done; /* ticks */
} KarstMotion;

static inline bool
karst_is_airborne (const Game *state)
{
  return ask_is_on_foot (state) && !ask_heeds_keys (&state->pilot);
}

static inline bool
karst_heeds_keys (const Game *state)
{
  return state->hold == HOLD_NONE && !karst_is_airborne (state);
}

/* The fire key on this tick of the game, for one who is shooting. */
static inline uint8_t
karst_trigger (const KarstHabits *habits, const Game *state)
{
  return state->mode == MODE_SHIP && state->clock % habits->trigger < habits->trigger / 2 ? KEY_FIRE
                                                                                          : 0;
}

/* Gives the @keys for the next tick, or false if the move is over, as it is once keys stop
 * counting. */
static inline bool
karst_motion_next (KarstMotion *motion, const KarstHabits *habits, const Game *state, uint8_t *keys)
{
  const KarstMove *move = &motion->move;

  if (motion->done >= move->ticks + move->jumps || !karst_heeds_keys (state))
    return false;
  *keys = move->keys | (motion->done == move->ticks ? KEY_FIRE : 0)
          | (move->shoots ? karst_trigger (habits, state) : 0);
  motion->done++;
  return true;
}

/* As it comes out when it is mistimed by @slip. A key is down for a tick at the least. */
static inline KarstMove
karst_move_slip (KarstMove move, int slip)
{
  move.ticks = MAX (move.ticks + slip, move.jumps ? 0 : 1);
  return move;
}

/* The cell with the middle of the ship, or of the pilot. */
static inline KarstCell
karst_cell_of_player (const Game *state, bool is_on_foot)
{
  if (is_on_foot)
    return (KarstCell){ (state->pilot.x / CELL_SIZE + 1) % CAVE_COLUMNS,
                        MIN (state->pilot.y / CELL_SIZE + 1, CAVE_ROWS - 1) };
  return (KarstCell){ (state->ship_column + state->facing) % CAVE_COLUMNS,
                      (state->altitude + CELL_SIZE / 2) / CELL_SIZE };
}
