/* SPDX-License-Identifier: MIT */

/* The things that stand still, from front to back as the editor has them. */

#include "z80/engine.h"

static void
draw_worker (const Cell *worker)
{
  sprite_y = worker->row * CELL_SIZE;
  sprite_size = SPRITE_SIZE (1, CELL_SIZE) | SPRITE_OPAQUE;
  sprite_colour = stage.colours.worker;
  sprite_draw (worker->column,
               ticks & 4 ? cartridge.sprites.worker[1] : cartridge.sprites.worker[0]);
}

static void
draw_workers (void)
{
  const Cell *worker = stage.level.workers;

  for (uint8_t waiting = stage.level.all_workers & ~game.workers_saved; waiting;
       waiting >>= 1, worker++)
    if ((waiting & 1) && IS_IN_VIEW (worker->column))
      draw_worker (worker);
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
