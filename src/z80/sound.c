/* SPDX-License-Identifier: MIT */

/* Effects. The beeper needs the whole processor, so there an effect is a short burst in each tick.
 */

#include "z80/engine.h"

/* In place of an effect's own, while play stands still. */
#define FROZEN_BURST 1500

static SoundEffect playing;

/* The first that applies is played. */
static void
start_effect (void)
{
  for (const SoundEffect *effect = (const SoundEffect *) at_address (cartridge.effects);
       effect->events; effect++)
    if (effect->events & game.events)
      {
        playing = *effect;
        return;
      }
}

/* Other ticks redraw the scenery, and need their time. */
static bool
is_still (void)
{
  return game.hold == HOLD_END
         || (view_job == view_rest
             && (game.hold == HOLD_DEATH || game.hold == HOLD_REFILL || game.hold == HOLD_SPAWN));
}

static void
burst (void)
{
  const uint16_t duration = is_still () ? FROZEN_BURST : playing.burst;

  if (playing.noise)
    noise_burst (&playing, duration);
  else
    beep (playing.period, duration);
}

void
sound_update (void)
{
  if (game.events)
    start_effect ();
  if (!playing.ticks)
    motor_start (&playing);
  if (playing.ticks)
    {
      playing.ticks--;
      /* A sweep may pass through 0, which is no period. */
      if (playing.period && !music_play_effect (&playing))
        burst ();
      playing.period += playing.slide;
    }
}
