/* SPDX-License-Identifier: MIT */

/* The tune that plays while a menu waits. */

#include "z80/menu.h"

#define PARTS 4     /* of a note; the last is silent */
#define BEAT  14000 /* an eighth of a second, in the beeper's units */

/* Half periods. */
enum
{
  REST = 0,
  E5 = 81,
  D5 = 92,
  C5 = 103,
  B4 = 109,
  A4 = 123,
  G4 = 138,
  F4 = 155,
  E4 = 164,
  D4 = 185,
  C4 = 207,
  A3 = 247,
};

/* For a game that has no title tune of its own. */
static const uint8_t tune[] = {
  A3, E4, A4, E4, C5, C5, B4, G4, A3, E4,   A4, E4, D5, C5, B4, REST, F4, A4, C5,   A4,   E5, E5,
  D5, B4, D4, F4, A4, F4, B4, G4, E4, REST, C4, G4, C5, G4, E5, D5,   C5, G4, D4,   A4,   D5, A4,
  C5, B4, G4, E4, F4, E4, D4, F4, E4, G4,   B4, E4, A4, A4, E4, C4,   A3, A3, REST, REST,
};

static bool is_playing;
static uint8_t position; /* in parts, round the tune */

_Static_assert(sizeof tune *PARTS == 256, "the position wraps by itself");

void
jingle_start (uint8_t cue)
{
  is_playing = !music_start (cue) && cue == CUE_TITLE;
}

void
jingle_step (void)
{
  const uint8_t note = tune[position / PARTS];

  if (!is_playing && cartridge.cues)
    music_wait ();
  else if (!is_playing || ++position % PARTS == 0 || note == REST)
    tick_wait ();
  else
    beep (note, BEAT / (PARTS - 1));
}
