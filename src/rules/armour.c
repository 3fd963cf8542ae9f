/* SPDX-License-Identifier: MIT */

#include "rules/parts.h"

/* The beam is left ending against the enemy. */
void
armour_stop_beam (Beam *beam)
{
  const uint8_t first = beam->rightward ? beam->column : enemy.column + ENEMY_IS_WIDE () + 1;
  const uint8_t end = beam->rightward ? enemy.column : beam->column + beam->length;
  const uint8_t length = end - first;

  beam->column = first;
  beam->length = length < beam->length ? length : 0;
  beam->is_spent = true;
  game.events |= EVENT_BOUNCE;
}
