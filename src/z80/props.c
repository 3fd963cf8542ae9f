/* SPDX-License-Identifier: MIT */

/* The things that stand still: decor, the station, the exit, the dock and the workers. */

#include "z80/engine.h"

#define LOWEST_PROP_Y (PLAYFIELD_LINES - 2 * CELL_SIZE)

void
props_put_wide (uint8_t column, const uint8_t *frame)
{
  const uint8_t x = column - view_origin;

  sprite_put (x, frame);
  sprite_put (x + 1, frame + sprite_height);
}

static void
draw_workers (void)
{
  const Cell *worker = stage.level.workers;

  sprite_colour = stage.colours.worker;
  for (uint8_t waiting = stage.level.all_workers & ~game.workers_saved; waiting;
       waiting >>= 1, worker++)
    {
      const uint8_t x = worker->column - view_origin;

      if ((waiting & 1) && x < SCREEN_COLUMNS)
        {
          sprite_y = worker->row * CELL_SIZE;
          sprite_put (x, ticks & 4 ? cartridge.sprites.worker[1] : cartridge.sprites.worker[0]);
        }
    }
}

void
props_draw (void)
{
  sprite_height = 2 * CELL_SIZE;
  decor_draw ();

  if (stage.level.has_station && IS_SHOWN (stage.level.station_column))
    {
      sprite_y = stage.level.station_altitude;
      if (sprite_y > LOWEST_PROP_Y)
        sprite_y = LOWEST_PROP_Y;
      sprite_colour = stage.colours.station;
      props_put_wide (stage.level.station_column,
                      ticks & 8 ? cartridge.sprites.station[1] : cartridge.sprites.station[0]);
    }
  if (IS_SHOWN (EXIT_COLUMN))
    {
      sprite_y = LOWEST_PROP_Y;
      sprite_colour = stage.colours.exit;
      props_put_wide (EXIT_COLUMN,
                      game.exit_open ? cartridge.sprites.exit[1] : cartridge.sprites.exit[0]);
    }

  sprite_height = CELL_SIZE;
  court_draw_dock ();
  draw_workers ();
}
