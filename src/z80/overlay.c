/* SPDX-License-Identifier: MIT */

/* The overlay's dissolve. Its first step only finds the cells that change, and is shown with the
 * second. Each step touches just the lines in which pixels switch, which are four at most. */

#include "z80/engine.h"

static uint8_t was_shown[CELL_SIZE];

void
overlay_dissolve (void)
{
  const uint8_t step = DISSOLVE_TICKS - game.hold_ticks;

  view_job = view_rest;
  if (step == 1)
    {
      view_take_all ();
      for (uint8_t line = 0; line < CELL_SIZE; line++)
        was_shown[line] = game.under_cover ? UINT8_MAX : 0;
      return;
    }
  /* An edit has drawn the end of it. */
  if (view_has_runs)
    return;

  for (uint8_t line = 0; line < CELL_SIZE; line++)
    {
      const uint8_t shown = overlay_shown (line);

      dissolve_masks[line] = shown ^ was_shown[line];
      was_shown[line] = shown;
    }
  dissolve_masks[CELL_SIZE] = step == DISSOLVE_COLOUR_STEP ? UINT8_MAX : 0;
  view_job = dissolve_row;
}
