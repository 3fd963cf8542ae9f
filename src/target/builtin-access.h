/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Reaches the variables and routines of the built-in engine in a machine that runs it. */

#pragma once

#include "machine/machine.h"
#include "rules/game.h"
#include "target/pack.h"

/* Drawing a level afresh takes about 15 frames. */
#define KARST_MAX_DRAWING_FRAMES 100

void karst_builtin_get_cave (const KarstMachineState *state, Cave *cave);
Game karst_builtin_get_game (const KarstMachineState *state);
void karst_builtin_set_game (KarstMachineState *state, const Game *game);
Launch karst_builtin_get_launch (const KarstMachineState *state);
void karst_builtin_set_launch (KarstMachineState *state, const Launch *launch);

/* These two give whether anything differed. The second puts the level at @index where the engine
 * would unpack it. */
bool karst_builtin_write (KarstMachineState *state, KarstLocation location, const void *data,
                          size_t size);
bool karst_builtin_put_stage (KarstMachineState *state, const KarstPack *pack,
                              const KarstProject *project, int index, const KarstStage *stage);

/* Runs @routine between two ticks, and gives false if it hangs. One that is not in this game has
 * the address 0, and does nothing. */
bool karst_builtin_call (KarstMachine *machine, uint16_t routine, uint8_t argument);
