/* SPDX-License-Identifier: MIT */

/* The ball court: its dock, racket, ball and broken tiles. */

#include <string.h>

#include "z80/engine.h"

static uint8_t racket[MAX_RACKET_TILES + 1][CELL_SIZE], ball[2][CELL_SIZE];

void
court_draw_dock (void)
{
  if (stage.level.court.width)
    {
      sprite_y = stage.level.court.dock.row * CELL_SIZE;
      sprite_size = SPRITE_SIZE (2, CELL_SIZE) | SPRITE_OPAQUE;
      sprite_colour = stage.colours.dock;
      sprite_draw (stage.level.court.dock.column, cartridge.sprites.dock);
    }
}

/* Strips that have been shifted to @x, in pixels from the court's left. */
static void
draw_shifted (uint8_t x, uint8_t columns, const uint8_t *strips)
{
  sprite_size = SPRITE_SIZE (sprite_shift_by ? columns + 1 : columns, CELL_SIZE);
  sprite_draw (stage.level.court.column + x / (unsigned) CELL_SIZE, strips);
}

void
court_draw (void)
{
  uint8_t *to = racket[0];

  memset (ball[0], 0, CELL_SIZE);
  sprite_y = game.ball.y;
  sprite_size = SPRITE_SIZE (1, CELL_SIZE);
  sprite_colour = stage.colours.ball;
  sprite_shift_by = game.ball.x % CELL_SIZE;
  sprite_shift (cartridge.sprites.ball, ball[0]);
  draw_shifted (game.ball.x, 1, ball[0]);

  memset (racket[0], 0, CELL_SIZE);
  sprite_y = (uint8_t) (stage.level.court.row + stage.level.court.height - 1) * CELL_SIZE;
  sprite_colour = stage.colours.racket;
  sprite_shift_by = game.ball.racket_x % CELL_SIZE;
  to = sprite_shift (cartridge.sprites.racket[0], to);
  for (uint8_t i = game.ball.racket_tiles; i > 2; i--)
    to = sprite_shift (cartridge.sprites.racket[1], to);
  sprite_shift (cartridge.sprites.racket[2], to);
  draw_shifted (game.ball.racket_x, game.ball.racket_tiles, racket[0]);
}

void
court_clear_broken (void)
{
  const Cell *cell = game.just_broken;

  for (uint8_t left = game.n_just_broken; left; left--, cell++)
    {
      stage.level.map[cell->row][cell->column] = 0;
      view_touch (cell->row);
    }
}
