/* SPDX-License-Identifier: MIT */

#include "z80/engine.h"

static void
draw_switch (const Switch *it)
{
  thing_put (&it->cell, &THING_LOOKS->switches[it->channel][game.channels >> it->channel & 1]);
}

void
switches_draw (void)
{
  const Switch *it = stage.level.switches + stage.level.n_switches;

  for (uint8_t left = stage.level.n_switches; left; left--)
    if (IS_IN_VIEW ((--it)->cell.column))
      draw_switch (it);
}
