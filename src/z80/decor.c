/* SPDX-License-Identifier: MIT */

/* Animated scenery, 16x16 pixels a piece. */

#include "z80/engine.h"

static void
draw_piece (const Decor *decor)
{
  static const DecorType *type;
  static const uint8_t *frame;
  static uint8_t column, y;

  column = decor->column;
  y = decor->y;
  type = (const DecorType *) at_address (
      ((const uint16_t *) at_address (cartridge.decor_frames))[decor->type]);
  frame = type->frames[frame_now (type->n_frames)];
  if (type->has_one_colour)
    {
      sprite_y = y;
      sprite_size = SPRITE_SIZE (2, 2 * CELL_SIZE) | SPRITE_OPAQUE;
      sprite_colour = type->colours[0];
      sprite_draw (column, frame);
      return;
    }

  sprite_size = SPRITE_SIZE (1, CELL_SIZE) | SPRITE_OPAQUE;
  for (uint8_t cell = 0; cell < sizeof type->colours; cell++, frame += CELL_SIZE)
    {
      sprite_y = cell & 1 ? y + CELL_SIZE : y;
      sprite_colour = type->colours[cell];
      sprite_draw (column + cell / 2u, frame);
    }
}

void
decor_draw (void)
{
  static uint8_t room;
  const Decor *decor = stage.decor;

  room = MAX_DECOR_SHOWN;
  for (uint8_t left = stage.n_decor; left; left--, decor++)
    if (IS_SHOWN (decor->column))
      {
        draw_piece (decor);
        if (--room == 0)
          return;
      }
}
