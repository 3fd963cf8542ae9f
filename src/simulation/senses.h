/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What a player believes. Players know nearly where they are themselves, but know of enemies and
 * bullets only what the screen showed a reaction time ago. They expect those to carry on as they
 * were. */

#pragma once

#include "rules/game.h"
#include "simulation/habits.h"

#define KARST_MEMORY_TICKS (KARST_LONGEST_REACTION + 1)

/* A level as players picture it, for the rules to run on. */
typedef struct
{
  Cave bare;     /* nothing moves in it but the player */
  Cave expected; /* no enemy fires, springs from waiting, or comes from elsewhere */
} KarstPicture;

typedef struct
{
  Game states[KARST_MEMORY_TICKS]; /* by the tick, round and round */
  int tick;                        /* of the latest */
  int first;                       /* of this life */
} KarstMemory;

void karst_picture_init (KarstPicture *picture, const Cave *level);

/* Takes the state in which the level begins, and that after each tick. */
void karst_memory_add (KarstMemory *memory, int tick, const Game *state);

/* The altitude at which the ship seems to be, which may be a few pixels out. */
uint8_t karst_judge_altitude (const Cave *level, const Game *state, const KarstHabits *habits,
                              GRand *random);

/* The present, for KarstPicture.bare. Enemies are where they were a reaction time ago. */
Game karst_memory_get_bare (const KarstMemory *memory, const KarstHabits *habits);

/* The present, for KarstPicture.expected. False if the player has seen nothing to look out for. */
bool karst_memory_get_expected (const KarstMemory *memory, const KarstHabits *habits,
                                const KarstPicture *picture, GRand *random, Game *belief);
