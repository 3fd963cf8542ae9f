/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The television's beam. It draws late: just before the screen or the border changes, it catches up
 * with the time. */

#pragma once

#include "machine/picture.h"
#include "machine/state.h"

typedef struct
{
  bool on;
  int strips_drawn;
  KarstPicture drawing;
  KarstPicture picture; /* of the latest finished frame */
} KarstBeam;

/* Draws the whole picture afresh from memory, and goes back to the top. */
void karst_beam_restart (KarstBeam *beam, const KarstMachineState *state);

/* These two do nothing while it is off. */
void karst_beam_catch_up (KarstBeam *beam, const KarstMachineState *state, uint32_t time);
void karst_beam_end_frame (KarstBeam *beam, const KarstMachineState *state);
