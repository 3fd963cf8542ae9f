/* SPDX-License-Identifier: MIT */

/* The pilot on foot. */

#include "z80/engine.h"

void
pilot_draw (uint8_t x)
{
  const PilotFrames *frames = (const PilotFrames *) at_address (cartridge.pilot_frames);
  const uint8_t *frame =
      (game.pilot.facing ? frames->rightward : frames->leftward)[game.pilot.pose];

  sprite_y = game.pilot.y;
  sprite_height = 2 * CELL_SIZE;
  sprite_colour = stage.colours.pilot;
  shift_pixels = game.pilot.x % CELL_SIZE;
  sprite_shift (frame, frame + 2 * CELL_SIZE);
  sprite_mix (x, shifted[0]);
  sprite_mix (x + 1, shifted[1]);
  if (shift_pixels)
    sprite_mix (x + 2, shifted[2]);
}
