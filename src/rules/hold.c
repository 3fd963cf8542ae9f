/* SPDX-License-Identifier: MIT */

#include "rules/parts.h"

void
hold_begin (uint8_t hold, uint8_t ticks)
{
  game.hold = hold;
  game.hold_ticks = ticks;
}

void
hold_tick (void)
{
  const uint8_t hold = game.hold;

  if (hold == HOLD_PAN)
    {
      if (!view_follow ())
        game.hold = HOLD_NONE;
      return;
    }

  if (--game.hold_ticks)
    {
      if (hold == HOLD_DISSOLVE)
        game.events |= EVENT_DISSOLVE;
      return;
    }

  game.hold = HOLD_NONE;
  if (hold == HOLD_SLIDE_IN)
    hold_begin (HOLD_SPAWN, SPAWN_TICKS);
  else if (hold == HOLD_DEATH)
    life_next ();
  else if (hold == HOLD_SPAWN)
    game.keys &= KEY_GIVEUP; /* any other key that is held counts as a fresh press */
}
