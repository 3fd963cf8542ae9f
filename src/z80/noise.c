/* SPDX-License-Identifier: MIT */

/* Noise on the beeper: waves that are each lengthened by chance. */

#include "z80/engine.h"

/* What the work between two waves takes, in the beeper's units. */
#define WAVE_OVERHEAD 16

static uint16_t seed;

void
noise_burst (const SoundEffect *effect, uint16_t duration)
{
  int16_t left = (int16_t) duration;

  do
    {
      uint16_t period = effect->period;

      seed += (seed << 2) + 1;
      for (uint8_t steps = (uint8_t) (seed >> 8) >> 6; steps; steps--)
        period += effect->noise;
      if (period > UINT8_MAX)
        period = UINT8_MAX;
      beep (period, period);
      left -= 2 * period + WAVE_OVERHEAD;
    }
  while (left > 0);
}
