/* SPDX-License-Identifier: MIT */

/* The things that stand still: the workers, the dock, the station, decor and the exit. */

#include "z80/engine.h"

#define LOWEST_PROP_Y (PLAYFIELD_LINES - 2 * CELL_SIZE)

static void
draw_workers (void)
{
  const Cell *worker = stage.level.workers;

  sprite_size = SPRITE_SIZE (1, CELL_SIZE) | SPRITE_OPAQUE;
  sprite_colour = stage.colours.worker;
  for (uint8_t waiting = stage.level.all_workers & ~game.workers_saved; waiting;
       waiting >>= 1, worker++)
    if ((waiting & 1) && (uint8_t) (worker->column - view_origin) < SCREEN_COLUMNS)
      {
        sprite_y = worker->row * CELL_SIZE;
        sprite_draw (worker->column,
                     ticks & 4 ? cartridge.sprites.worker[1] : cartridge.sprites.worker[0]);
      }
}

void
props_draw (void)
{
  draw_workers ();
  court_draw_dock ();
  if (stage.level.has_station && IS_SHOWN (stage.level.station_column))
    {
      sprite_y = stage.level.station_altitude & -CELL_SIZE;
      if (sprite_y > LOWEST_PROP_Y)
        sprite_y = LOWEST_PROP_Y;
      sprite_size = SPRITE_SIZE (2, 2 * CELL_SIZE) | SPRITE_OPAQUE;
      sprite_colour = stage.colours.station;
      sprite_draw (stage.level.station_column,
                   ticks & 8 ? cartridge.sprites.station[1] : cartridge.sprites.station[0]);
    }
  decor_draw ();
  if (IS_SHOWN (EXIT_COLUMN))
    {
      sprite_y = LOWEST_PROP_Y;
      sprite_size = SPRITE_SIZE (2, 2 * CELL_SIZE) | SPRITE_OPAQUE;
      sprite_colour = stage.colours.exit;
      sprite_draw (EXIT_COLUMN,
                   game.exit_open ? cartridge.sprites.exit[1] : cartridge.sprites.exit[0]);
    }
}
