/* SPDX-License-Identifier: MIT */

#include "rules/parts.h"

void
score_add (uint16_t points)
{
  game.score += points;
  if (game.score < points)
    game.score = UINT16_MAX;
}
