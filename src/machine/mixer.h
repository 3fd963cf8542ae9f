/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Turns the beeper and the AY into samples. It works late: just before either changes, it catches
 * up with the time. The AY runs on even while the mixer is off. */

#pragma once

#include "machine/state.h"

typedef struct
{
  bool on;
  int16_t samples[KARST_FRAME_SAMPLES]; /* of the latest finished frame */
} KarstMixer;

void karst_mixer_catch_up (const KarstMixer *mixer, KarstMachineState *state, uint32_t time);
void karst_mixer_end_frame (KarstMixer *mixer, KarstMachineState *state);
