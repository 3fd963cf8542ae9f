/* SPDX-License-Identifier: MIT */

#include "z80/engine.h"

void
checkpoints_draw (void)
{
  const Berth *checkpoint = stage.level.checkpoints + stage.level.n_checkpoints;

  for (uint8_t number = stage.level.n_checkpoints; number; number--)
    if (IS_SHOWN ((--checkpoint)->column))
      {
        sprite_colour = THING_LOOKS->checkpoint_pen;
        berth_put (checkpoint, THING_LOOKS->checkpoint[game.checkpoint == number]);
      }
}
