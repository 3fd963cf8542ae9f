/* SPDX-License-Identifier: MIT */

/* What the player takes, works or enters. All but the stations and the exit are modules. */

#include "z80/engine.h"

void
thing_put (const Cell *cell, const CellLook *look)
{
  sprite_y = cell->row * CELL_SIZE;
  sprite_colour = look->pen;
  sprite_size = SPRITE_SIZE (1, CELL_SIZE) | SPRITE_OPAQUE;
  sprite_draw (cell->column, look->lines);
}

void
berth_put (const Berth *berth, const uint8_t *frame)
{
  sprite_y = berth->y;
  sprite_size = SPRITE_SIZE (2, 2 * CELL_SIZE) | SPRITE_OPAQUE;
  sprite_draw (berth->column, frame);
}

void
stations_draw (void)
{
  const Berth *station = stage.level.stations + stage.level.n_stations;

  for (uint8_t left = stage.level.n_stations; left; left--)
    if (IS_SHOWN ((--station)->column))
      {
        sprite_colour = stage.colours.station;
        berth_put (station,
                   ticks & 8 ? cartridge.sprites.station[1] : cartridge.sprites.station[0]);
      }
}

void
exit_draw (void)
{
  if (IS_SHOWN (stage.level.exit.column))
    {
      sprite_colour = stage.colours.exit;
      berth_put (&stage.level.exit,
                 game.exit_open ? cartridge.sprites.exit[1] : cartridge.sprites.exit[0]);
    }
}
