/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "machine/mixer.h"

#include <string.h>

/* The beeper is as loud as one channel of the AY. */
#define BEEPER_LEVEL KARST_AY_FULL_LEVEL
#define GAIN         8

G_STATIC_ASSERT (GAIN *(BEEPER_LEVEL + KARST_AY_CHANNELS * KARST_AY_FULL_LEVEL) <= INT16_MAX);

/* The share of its displacement that the cone gives up in a sample: a 35 Hz high-pass filter. */
#define CONE_RETURN 0.005f

static int
beeper_level (const KarstMachineState *state)
{
  return state->ula & KARST_ULA_SPEAKER ? BEEPER_LEVEL : 0;
}

/* A frame is not a whole number of the AY's steps. This is how far into one it begins. */
static uint32_t
ay_phase (const KarstMachineState *state, const KarstHardware *hardware)
{
  return state->frame * hardware->frame_tstates % KARST_AY_STEP_TSTATES;
}

/* Runs the AY through the times from @from to @to, and gives the sum of its level in each. */
static int32_t
play_ay (KarstAy *ay, uint32_t from, uint32_t to)
{
  int32_t sum = 0;

  while (from < to)
    {
      const uint32_t step_end = from - from % KARST_AY_STEP_TSTATES + KARST_AY_STEP_TSTATES;

      sum += karst_ay_level (ay) * (int32_t) (MIN (step_end, to) - from);
      karst_ay_run (ay, step_end <= to);
      from = step_end;
    }
  return sum;
}

static uint32_t
sample_start (const KarstHardware *hardware, uint32_t sample)
{
  return (sample * hardware->frame_tstates + KARST_FRAME_SAMPLES - 1) / KARST_FRAME_SAMPLES;
}

static void
finish_sample (KarstSound *sound, uint32_t sample, uint32_t tstates)
{
  const float level = (float) sound->sum * GAIN / (float) tstates;

  sound->samples[sample] = (int16_t) (level - sound->rest_level);
  sound->rest_level += (float) sound->samples[sample] * CONE_RETURN;
  sound->sum = 0;
}

static void
mix (KarstMachineState *state, const KarstHardware *hardware, uint32_t until)
{
  KarstSound *sound = &state->sound;
  const uint32_t phase = ay_phase (state, hardware);

  for (uint32_t sample = sound->time * KARST_FRAME_SAMPLES / hardware->frame_tstates;
       sound->time < until; sample++)
    {
      const uint32_t sample_end = sample_start (hardware, sample + 1);
      const uint32_t to = MIN (sample_end, until);

      sound->sum += beeper_level (state) * (int32_t) (to - sound->time);
      if (karst_port_exists (hardware->ay_write))
        sound->sum += play_ay (&state->ay, phase + sound->time, phase + to);
      sound->time = to;
      if (to == sample_end)
        finish_sample (sound, sample, sample_end - sample_start (hardware, sample));
    }
}

/* The cone is left at rest, so that there is no click when the mixer comes on. */
static void
skip (KarstMachineState *state, const KarstHardware *hardware, uint32_t until)
{
  KarstSound *sound = &state->sound;
  const uint32_t phase = ay_phase (state, hardware);

  if (karst_port_exists (hardware->ay_write))
    karst_ay_run (&state->ay, (phase + until) / KARST_AY_STEP_TSTATES
                                  - (phase + sound->time) / KARST_AY_STEP_TSTATES);
  sound->time = until;
  sound->sum = 0;
  sound->rest_level = (float) (GAIN * beeper_level (state));
}

void
karst_mixer_catch_up (const KarstMixer *mixer, KarstMachineState *state, uint32_t time)
{
  const KarstHardware *hardware = karst_hardware (state->model);
  const uint32_t until = CLAMP (time, state->sound.time, hardware->frame_tstates);

  if (mixer->on)
    mix (state, hardware, until);
  else
    skip (state, hardware, until);
}

void
karst_mixer_end_frame (KarstMixer *mixer, KarstMachineState *state)
{
  KarstSound *sound = &state->sound;

  karst_mixer_catch_up (mixer, state, UINT32_MAX);
  if (mixer->on)
    memcpy (mixer->samples, sound->samples, sizeof mixer->samples);
  *sound = (KarstSound){ .rest_level = sound->rest_level };
}
