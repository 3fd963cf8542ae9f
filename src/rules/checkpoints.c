/* SPDX-License-Identifier: MIT */

#include "rules/parts.h"

/* A new life in a level with a ship begins in the ship, which might not get out of a place that
 * only the pilot has reached. Where two overlap, the first counts. */
void
checkpoints_check (void)
{
  const Berth *checkpoint = cave->checkpoints;

  if (game.mode != MODE_SHIP && !cave->on_foot)
    return;
  for (uint8_t number = 1; number <= cave->n_checkpoints; number++, checkpoint++)
    if (body_is_in (checkpoint))
      {
        if (game.checkpoint != number)
          game.events |= EVENT_THING;
        game.checkpoint = number;
        return;
      }
}
