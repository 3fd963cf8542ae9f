/* SPDX-License-Identifier: MIT */

/* The pilot on foot. */

#include <string.h>

#include "z80/engine.h"

#define HEIGHT (2 * CELL_SIZE)

static uint8_t shifted[3][HEIGHT];

void
pilot_draw (void)
{
  const PilotFrames *frames = (const PilotFrames *) at_address (cartridge.pilot_frames);
  const uint8_t *frame =
      (game.pilot.facing ? frames->rightward : frames->leftward)[game.pilot.pose];

  sprite_y = game.pilot.y;
  sprite_size = SPRITE_SIZE (2, HEIGHT);
  sprite_colour = stage.colours.pilot;
  sprite_shift_by = game.pilot.x % CELL_SIZE;
  if (sprite_shift_by)
    {
      memset (shifted[0], 0, HEIGHT);
      sprite_shift (frame, shifted[0]);
      sprite_shift (frame + HEIGHT, shifted[1]);
      sprite_size = SPRITE_SIZE (3, HEIGHT);
      frame = shifted[0];
    }
  sprite_draw (game.pilot.x / CELL_SIZE, frame);
}
