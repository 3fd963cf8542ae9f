/* SPDX-License-Identifier: MIT */

#include "rules/parts.h"

static uint8_t
top_up (uint8_t value, uint8_t most)
{
  return value < most ? value : most;
}

static void
take (const Pickup *pickup)
{
  game.events |= EVENT_THING;
  switch (pickup->effect)
    {
    case EFFECT_FUEL:
      game.fuel = top_up (game.fuel + pickup->amount, cave->tank);
      break;
    case EFFECT_SHIELD:
      game.shield = top_up (game.shield + pickup->amount, FULL_SHIELD);
      break;
    case EFFECT_LIFE:
      game.lives = top_up (game.lives + 1, MOST_LIVES);
      break;
    case EFFECT_POINTS:
      score_add (cave->rules.pickup_score);
      break;
    default:
      game.channels |= bit_masks[pickup->effect];
      game.keys_held |= bit_masks[pickup->effect];
    }
}

static void
try_taking (uint8_t index)
{
  const Pickup *pickup = cave->pickups + index;
  uint8_t *taken = game.taken + index / 8u;
  const uint8_t bit = bit_masks[index % 8u];

  if (!(*taken & bit) && is_in_reach (pickup->cell.column, pickup->cell.row))
    {
      *taken |= bit;
      take (pickup);
    }
}

void
pickups_check (void)
{
  const Pickup *pickup = cave->pickups;

  for (uint8_t i = 0; i != cave->n_pickups; i++, pickup++)
    if (IS_BY_BODY (pickup->cell.column))
      try_taking (i);
}
