/* SPDX-License-Identifier: MIT */

#include "rules/parts.h"

void
exit_check (void)
{
  if (!game.exit_open || game.altitude < EXIT_ALTITUDE
      || !IS_NEAR (game.ship_column, EXIT_COLUMN, COLUMN_SLACK, COLUMN_SLACK))
    return;

  score_add (LEVEL_POINTS);
  if (cave->is_last)
    {
      game.mode = MODE_WON;
      game.hold = HOLD_END;
      return;
    }
  game.level++;
  game.events |= EVENT_NEXT_LEVEL;
}
