/* SPDX-License-Identifier: MIT */

#include "rules/parts.h"

void
switches_check (void)
{
  const Switch *it = cave->switches;
  const uint8_t were_pressed = game.pressed;

  game.pressed = 0;
  for (uint8_t i = 0; i != cave->n_switches; i++, it++)
    if (IS_BY_BODY (it->cell.column) && body_touches (it->cell.column, it->cell.row * CELL_SIZE))
      {
        game.pressed |= bit_masks[i];
        if (were_pressed & bit_masks[i])
          continue;
        game.channels ^= bit_masks[it->channel];
        game.events |= EVENT_THING;
      }
}
