/* SPDX-License-Identifier: MIT */

/* A tune on the beeper, played a little at a time so that the caller can watch the keys. */

#include "z80/engine.h"

/* In the units of a melody's notes. */
#define FRAME_UNITS    (69888L / MELODY_UNIT_TSTATES)
#define TOGGLE_UNITS   4  /* what tone_play() takes in half a wave, besides its wait */
#define CALLER_UNITS   96 /* what passes between two parts, with one reading of the keys */
#define REST_HALF_WAVE 200

#define PART_FRAMES 4
#define SPEAKER     0x10

static const MelodyNote *first, *next;
static uint16_t half_wave;
static uint8_t frames_left;
static int16_t time_left; /* not above 0 between parts: a part ends with a whole half wave */

void
melody_start (const MelodyNote *melody)
{
  first = next = melody;
  frames_left = 0;
}

/* A note's last frame is silent, so that two of one pitch are heard as two. */
static void
play_part (void)
{
  const bool is_silent = frames_left == 1 || half_wave == MELODY_REST;

  tone_mask = is_silent ? 0 : SPEAKER;
  tone_half_wave = is_silent ? REST_HALF_WAVE : half_wave;
  tone_wait = tone_half_wave - TOGGLE_UNITS;
  for (uint8_t i = 0; i == 0 || (i < PART_FRAMES && frames_left > 1); i++)
    {
      time_left += FRAME_UNITS;
      frames_left--;
    }
  time_left = tone_play (time_left, tone_wait > CALLER_UNITS ? tone_wait - CALLER_UNITS : 1);
}

bool
melody_continue (void)
{
  if (frames_left == 0)
    {
      if (!next || next->frames == MELODY_END)
        {
          next = first;
          return false;
        }
      frames_left = next->frames;
      half_wave = next->low | next->high << 8;
      next++;
    }
  play_part ();
  return true;
}
