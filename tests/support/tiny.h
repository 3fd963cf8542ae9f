/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The manual's tiny engine, made by the manual's own commands. */

#pragma once

#include "support/scratch.h"

/* tiny.asm, tiny.tap, tiny.json and tiny.karst, which has a block at column 3 of level 2. */
void tiny_make (Scratch *scratch);

/* Gives the profile a symbol file, and builds again with the variables at $8200 and the maps at
 * $A000. */
void tiny_move (Scratch *scratch);
