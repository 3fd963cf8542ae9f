/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The built-in engine as a target: a game for a tape, or a machine for a play-test. Every function
 * may be called from any thread. */

#pragma once

#include "rules/game.h"
#include "target/pack.h"
#include "target/start.h"

/* The whole game as one block of code, to be loaded at @address and called at @entry. With a
 * @demo, the game skips its title and plays that script on the level at @demo_level by itself. */
GBytes *karst_builtin_pack (const KarstProject *project, const KarstScript *demo, int demo_level,
                            uint16_t *address, uint16_t *entry, GError **error);

/* A new machine, about to show the title or to play a level's first tick. If the game is too
 * big, only that level is packed, and finishing it wins the game. */
KarstMachine *karst_builtin_boot (const KarstProject *project, const KarstStart *start,
                                  GError **error);

/* Brings a booted machine up to date with @project, between two ticks. What is up to date already
 * keeps its live state, so with nothing to change no byte changes; nor does any on an error. */
gboolean karst_builtin_patch (KarstMachine *machine, const KarstProject *project, GError **error);

/* Makes the game consistent after a variable was changed from outside, and draws it afresh. */
void karst_builtin_refresh (KarstMachine *machine);

Game karst_builtin_get_game (const KarstMachineState *state);
void karst_builtin_set_game (KarstMachineState *state, const Game *game);

/* The engine's profile, as JSON. */
GBytes *karst_builtin_profile (void);
