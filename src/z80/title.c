/* SPDX-License-Identifier: MIT */

/* The title screen with its tune. It is drawn over whatever the playfield shows. */

#include "z80/engine.h"

#define BEAT 14000 /* an eighth of a second, in the beeper's units */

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

static bool
is_fire_held (void)
{
  return keyboard_read () & KEY_FIRE;
}

/* Plays until fire has been let go and pressed again. */
static void
play_tune (void)
{
  while (is_fire_held ())
    tick_wait ();

  for (uint8_t note = 0;; note = (note + 1) % sizeof tune)
    for (uint8_t part = 0; part < 4; part++)
      {
        if (is_fire_held ())
          return;
        if (tune[note] == REST || part == 3)
          tick_wait ();
        else
          beep (tune[note], BEAT / 3);
      }
}

void
title_show (void)
{
  text_colour = BRIGHT | YELLOW;
  text_centre (17, cartridge.title);
  text_colour = YELLOW;
  text_centre (18, cartridge.author);
  text_colour = CYAN;
  text_centre (20, "Q A O P OR STICK   G GIVES UP");
  text_colour = BRIGHT | WHITE;
  text_centre (21, "SPACE OR FIRE TO PLAY");
  text_colour = GREEN;
  text_cell = CELL_AT (8, 23);
  text_print ("HIGH SCORE ");
  text_number (high_score, 5);

  if (music_start (CUE_TITLE))
    music_wait_for_fire ();
  else
    play_tune ();
}
