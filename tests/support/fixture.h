/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Projects that never change, made from tests/released/files/example.karst. The example that Karst
 * ships is free to, so no test counts on its levels or its art. */

#pragma once

#include "model/project.h"
#include "support/scratch.h"

/* Five levels, each with a replay that finishes it, in one tile set and under the classic rules. */
KarstProject *fixture_game_new (void);
/* That game's art and one empty level, with the rules and the enemy types of a new project. */
KarstProject *fixture_starter_new (void);

/* Saves fixture_game_new() as @name. */
void fixture_save_game (Scratch *scratch, const char *name);
