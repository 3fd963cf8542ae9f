/* SPDX-License-Identifier: MIT */

/* Animated scenery, 16x16 pixels a piece. */

#include "z80/engine.h"

static uint8_t column, y;
static const DecorType *type;
static const uint8_t *colour, *cell;

static void
draw_cell (void)
{
  sprite_colour = *colour++;
  sprite_draw (column, cell);
  cell += CELL_SIZE;
}

static void
draw_strip (void)
{
  sprite_y = y;
  draw_cell ();
  sprite_y += CELL_SIZE;
  draw_cell ();
}

static void
draw_piece (const Decor *decor)
{
  static uint8_t frame;

  column = decor->column;
  y = decor->y;
  type = (const DecorType *) at_address (
      ((const uint16_t *) at_address (cartridge.decor_frames))[decor->type]);
  frame = frame_now (type->n_frames);
  cell = type->frames[frame];
  colour = type->colours;
  if (type->has_one_colour)
    {
      sprite_y = y;
      sprite_size = SPRITE_SIZE (2, 2 * CELL_SIZE) | SPRITE_OPAQUE;
      draw_cell ();
    }
  else
    {
      sprite_size = SPRITE_SIZE (1, CELL_SIZE) | SPRITE_OPAQUE;
      draw_strip ();
      column++;
      draw_strip ();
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
