/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Plays a game on the built-in engine a tick at a time, times its parts, and can hold each frame
 * that the television shows against the reference. */

#pragma once

#include "machine/machine.h"
#include "support/reference.h"
#include "target/start.h"

typedef enum
{
  PART_RULES,
  PART_SCENERY,
  PART_SPRITES,
  PART_WAITING, /* for the beam, in the pass */
  PART_PANEL,
  PART_SOUND,
  N_PARTS,
} Part;

typedef struct
{
  Game before;
  Game after;
  int work; /* T-states that were not spent halted, with contention */
  int parts[N_PARTS];
  int frames;
  /* Only when it looks: */
  int torn_frames; /* those that showed no one tick */
  bool is_right;   /* the screen's memory ended as the reference has it */
} Tick;

typedef struct Viewer Viewer;

/* @project must outlive it. */
Viewer *viewer_new (const KarstProject *project, const KarstStart *start, bool looks);
void viewer_free (Viewer *viewer);

const Game *viewer_get_game (const Viewer *viewer);
Tick viewer_tick (Viewer *viewer, uint8_t keys);

/* Whether it loaded a level, began a life or ended the game, and so had no time to keep. */
bool tick_is_a_break (const Tick *tick);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Viewer, viewer_free)
