/* SPDX-License-Identifier: MIT */

/* The things that stand still, from front to back as the editor has them. */

#include "z80/engine.h"

static void
draw_workers (void)
{
  static uint8_t waiting;
  const Cell *worker = stage.level.workers;

  sprite_size = SPRITE_SIZE (1, CELL_SIZE) | SPRITE_OPAQUE;
  sprite_colour = stage.colours.worker;
  waiting = stage.level.all_workers & ~game.workers_saved;
  for (; waiting; waiting >>= 1, worker++)
    if (IS_IN_VIEW (worker->column) && (waiting & 1))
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
  pickups_draw ();
  switches_draw ();
  signs_draw ();
  court_draw_dock ();
  checkpoints_draw ();
  stations_draw ();
  decor_draw ();
  exit_draw ();
  doors_draw ();
}
