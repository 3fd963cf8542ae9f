/* SPDX-License-Identifier: MIT */

/* The overlay's dissolve. Its first step only finds the cells that change. The even and the odd
 * rows then take turns, so that a screenful of them is drawn in time. */

#include "z80/engine.h"

void
overlay_dissolve (void)
{
  const uint8_t step = DISSOLVE_TICKS - game.hold_ticks;
  const uint8_t flip = game.under_cover ? UINT8_MAX : 0;

  if (step == 1)
    {
      view_covered = !game.under_cover;
      view_has_runs = false;
      view_job = view_take_changes;
      return;
    }

  for (uint8_t line = 0; line < CELL_SIZE; line++)
    dissolve_set_mask (step >= DISSOLVE_STEPS - 1 ? UINT8_MAX : overlay_shown (line) ^ flip, line);
  dissolve_set_colour ((uint8_t) (step - DISSOLVE_COLOUR_STEP) < 2);
  dissolve_turn = step & 1 ? SCREEN_COLUMNS : 0;
  view_job = dissolve_row;
}
