/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The built-in engine: a game for a tape, or a machine for a play-test. Every function may be
 * called from any thread. */

#pragma once

#include "target/builtin-access.h"
#include "target/start.h"

/* The whole game as it is released, or the reason why it cannot be. With a @demo, the game skips
 * its title and plays that script on the level at @demo_level by itself. */
KarstPack *karst_builtin_pack (const KarstProject *project, const KarstScript *demo, int demo_level,
                               GError **error);

/* A new machine with no ROM, about to show the title or to play a level's first tick. If the game
 * cannot be released for its size, only that level is packed, and finishing it wins the game. */
KarstMachine *karst_builtin_boot (const KarstProject *project, const KarstStart *start,
                                  GError **error);

/* karst_machine_run_until(), handing over each level that the game would load from the tape. */
bool karst_builtin_run_until (KarstMachine *machine, const KarstProject *project,
                              KarstLocation stop, int max_frames);

/* Runs only the rules of these ticks, on a machine that is between two, and within one level. The
 * screen is left behind for good. Gives false if they hang. */
bool karst_builtin_run_rules (KarstMachine *machine, const uint8_t *keys, size_t n_ticks);
