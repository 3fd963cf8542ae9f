/* SPDX-License-Identifier: MIT */

#include "rules/parts.h"

#define HIT_COST 64

void
shield_hit (void)
{
  const bool borrow = game.shield_fraction < HIT_COST;

  if (game.events & EVENT_HIT)
    return;

  game.events |= EVENT_HIT;
  game.shield_fraction -= HIT_COST;
  if (borrow && --game.shield == 0)
    life_lose ();
}
