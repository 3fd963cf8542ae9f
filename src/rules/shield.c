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
    life_lose (CAUSE_SCRAPE);
}

void
shield_harm (uint8_t harm, uint8_t cause)
{
  if (!harm || (game.grace && harm < FULL_SHIELD))
    return;
  if (harm >= game.shield || harm == FULL_SHIELD)
    {
      life_lose (cause);
      return;
    }
  game.shield -= harm;
  game.grace = GRACE_TICKS;
  game.events |= EVENT_HIT;
}
