/* SPDX-License-Identifier: MIT */

#include "rules/parts.h"

/* The pilot need only touch it, but takes it only in a level without a ship. */
static bool
is_in_exit (void)
{
  if (cave->on_foot)
    return body_is_in (&cave->exit);
  return game.mode == MODE_SHIP && IS_NEAR (game.altitude, cave->exit.y, 0, CELL_SIZE)
         && IS_NEAR (game.ship_column, cave->exit.column, COLUMN_SLACK, COLUMN_SLACK);
}

void
exit_check (void)
{
  if (!game.exit_open || !is_in_exit ())
    return;

  score_add (cave->rules.level_score);
  if (cave->is_last)
    {
      game.mode = MODE_WON;
      game.hold = HOLD_END;
      return;
    }
  game.level++;
  game.events |= EVENT_NEXT_LEVEL;
}
