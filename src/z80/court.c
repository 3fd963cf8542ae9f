/* SPDX-License-Identifier: MIT */

/* The ball court: its dock, racket, ball and broken tiles. */

#include "z80/engine.h"

static const uint8_t blank[CELL_SIZE] = { 0 };

void
court_draw_dock (void)
{
  if (stage.level.court.width && IS_SHOWN (stage.level.court.dock.column))
    {
      sprite_y = stage.level.court.dock.row * CELL_SIZE;
      sprite_colour = stage.colours.dock;
      props_put_wide (stage.level.court.dock.column, cartridge.sprites.dock);
    }
}

void
court_draw (void)
{
  const uint8_t left = stage.level.court.column - view_origin;
  const uint8_t *before = blank;
  uint8_t x = left + game.ball.racket_x / CELL_SIZE;

  sprite_height = CELL_SIZE;
  sprite_y = (uint8_t) (stage.level.court.row + stage.level.court.height - 1) * CELL_SIZE;
  sprite_colour = stage.colours.racket;
  shift_pixels = game.ball.racket_x % CELL_SIZE;
  for (uint8_t i = game.ball.racket_tiles; i; i--)
    {
      const uint8_t *tile = cartridge.sprites.racket[before == blank ? 0 : i == 1 ? 2 : 1];

      sprite_shift (before, tile);
      sprite_mix (x++, shifted[1]);
      before = tile;
    }
  if (shift_pixels)
    sprite_mix (x, shifted[2]);

  x = left + game.ball.x / CELL_SIZE;
  sprite_y = game.ball.y;
  sprite_colour = stage.colours.ball;
  shift_pixels = game.ball.x % CELL_SIZE;
  sprite_shift (cartridge.sprites.ball, blank);
  sprite_mix (x, shifted[0]);
  if (shift_pixels)
    sprite_mix (x + 1, shifted[1]);
}

void
court_clear_broken (void)
{
  for (uint8_t i = 0; i < game.n_just_broken; i++)
    {
      const uint8_t column = game.just_broken[i].column;
      const uint8_t row = game.just_broken[i].row;
      const uint8_t x = column - view_origin;

      stage.level.map[row][column] = 0;
      if (x < SCREEN_COLUMNS)
        {
          view_work_out (column);
          view_set (view_incoming[row], CELL_AT (x, row));
        }
    }
}
