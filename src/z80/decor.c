/* SPDX-License-Identifier: MIT */

/* Animated scenery, 16x16 pixels a piece. */

#include "z80/engine.h"

#define FRAME_SIZE 32

static uint8_t frames_shown[MAX_DECOR];

static void
draw_piece (const Decor *decor, uint8_t *frame)
{
  const uint16_t *types = (const uint16_t *) at_address (cartridge.decor_frames);

  if (!(ticks & 3))
    ++*frame;
  if (*frame >= decor->n_frames)
    *frame = 0;
  sprite_y = decor->y;
  sprite_colour = decor->colour;
  props_put_wide (decor->column, at_address (types[decor->type]) + *frame * FRAME_SIZE);
}

void
decor_draw (void)
{
  const Decor *decor = stage.decor;
  static uint8_t room;

  room = MAX_DECOR_SHOWN;
  for (uint8_t i = 0; i < stage.n_decor; i++, decor++)
    if (IS_SHOWN (decor->column) && room)
      {
        room--;
        draw_piece (decor, frames_shown + i);
      }
}
