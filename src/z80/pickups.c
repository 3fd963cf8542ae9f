/* SPDX-License-Identifier: MIT */

/* Pick-ups in the level, and the keys that are held on the panel. */

#include "z80/engine.h"

#define KEYS_CELL CELL_AT (15, 17)

static void
draw_pickup (uint8_t index, const Pickup *pickup)
{
  if (!(game.taken[index / 8u] >> index % 8u & 1))
    thing_put (&pickup->cell, THING_LOOKS->pickups + pickup->effect);
}

void
pickups_draw (void)
{
  const Pickup *pickup = stage.level.pickups + stage.level.n_pickups;

  for (uint8_t i = stage.level.n_pickups; i--;)
    if (IS_IN_VIEW ((--pickup)->cell.column))
      draw_pickup (i, pickup);
}

/* A key is never given up, so none has to be rubbed out. */
void
keys_draw (void)
{
  const CellLook *look = THING_LOOKS->pickups;

  text_cell = KEYS_CELL;
  for (uint8_t held = game.keys_held; held; held >>= 1, look++)
    if (held & 1)
      {
        text_colour = look->pen;
        text_picture (look->lines);
      }
    else
      text_cell++;
}
