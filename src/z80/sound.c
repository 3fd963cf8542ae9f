/* SPDX-License-Identifier: MIT */

/* Effects. The beeper needs the whole processor, so an effect is a short burst in each tick. */

#include "z80/engine.h"

/* In the beeper's units of 32 T-states. */
#define BURST        130
#define FROZEN_BURST 1500

typedef struct
{
  uint16_t events;
  uint8_t pitch;
  int8_t slide; /* a tick */
  uint8_t ticks;
} Effect;

/* The first that applies is played. */
static const Effect effects[] = {
  { EVENT_DEATH, 30, 7, 28 },     { EVENT_NEXT_LEVEL, 110, -6, 15 }, { EVENT_REFILL, 130, -4, 24 },
  { EVENT_RESCUE, 44, -5, 6 },    { EVENT_KILL, 50, 12, 4 },         { EVENT_BALL_LOST, 40, 9, 7 },
  { EVENT_BREAK, 22, 6, 2 },      { EVENT_HATCH, 70, -14, 3 },       { EVENT_LASER, 12, 7, 3 },
  { EVENT_HIT, 95, 0, 1 },        { EVENT_JUMP, 60, -9, 3 },         { EVENT_BOUNCE, 48, 0, 1 },
  { EVENT_ENEMY_FIRE, 28, 3, 2 }, { EVENT_DISSOLVE, 180, 0, 1 },
};

static Effect playing;

void
sound_update (void)
{
  if (game.events & ~EVENT_NEW_LIFE)
    {
      const Effect *effect = effects;

      while (!(effect->events & game.events))
        effect++;
      playing = *effect;
    }

  if (playing.ticks)
    {
      playing.ticks--;
      beep (playing.pitch, game.hold && game.hold != HOLD_PAN ? FROZEN_BURST : BURST);
      playing.pitch += playing.slide;
    }
}
