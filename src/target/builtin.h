/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The built-in engine as a target: a project packed into its memory, for a tape or a play-test.
 * docs/engine.md describes the memory map. Every function may be called from any thread. */

#pragma once

#include "machine/machine.h"
#include "model/project.h"
#include "model/script.h"

/* What the BASIC loader passes to CLEAR. The game lies above it. */
#define KARST_BUILTIN_CLEAR 24319

/* In bytes. */
typedef struct
{
  int capacity; /* all that a loader can fill */
  int engine;   /* code, buffers and the tile bank */
  int shared;   /* sprites, the decor in use, the title */
  int levels[KARST_MAX_LEVELS];
  int used; /* the sum of the three above */
  int free; /* negative when the game is too big */
  /* How many 8x8 pictures each level shows, cover included. More than KARST_TILES cannot play. */
  int pictures[KARST_MAX_LEVELS];
} KarstBudget;

/* Quick enough to follow each stroke. */
KarstBudget karst_builtin_measure (const KarstProject *project);

/* The whole game as one block of code, to be loaded at @address and called at @entry. With a
 * @demo, the game skips its title and plays that script on the level at @demo_level by itself.
 * A game that is too big is refused, with the bytes over and each level's share. */
GBytes *karst_builtin_pack (const KarstProject *project, const KarstScript *demo, int demo_level,
                            uint16_t *address, uint16_t *entry, GError **error);

/* Resets @machine and leaves it at the start of the first playable tick of the level at @index.
 * If the game is too big, only that level is packed, and finishing it wins the game. */
gboolean karst_builtin_boot (KarstMachine *machine, const KarstProject *project, int index,
                             uint8_t scroll, uint8_t altitude, GError **error);

/* Brings a booted machine, or an older copy of one, up to date with @project. The machine must be
 * between two ticks. What is already up to date keeps its live state, so with nothing to change
 * no byte changes; nor does any on an error. */
gboolean karst_builtin_patch (KarstMachine *machine, const KarstProject *project, GError **error);

/* The text of the engine's profile. */
const char *karst_builtin_profile (void);
