/* SPDX-License-Identifier: MIT */

/* Which picture each cell of the playfield shows: a tile, or the overlay's cover. */

#include <string.h>

#include "z80/engine.h"

bool view_covered;

void
view_work_out (uint8_t column)
{
  view_fetch_tiles (column);
  if (view_covered && stage.level.cover[column / 2])
    view_fetch_cover (column);
}

/* While the level slides in, it is as many rows down as there are ticks to go. */
static void
fill (void)
{
  const uint8_t drop = game.hold == HOLD_SLIDE_IN ? game.hold_ticks : 0;

  view_origin = game.scroll;
  view_covered = stage.has_cover && !game.under_cover;
  for (uint8_t x = 0; x < SCREEN_COLUMNS; x++)
    {
      uint16_t cell = x;

      view_work_out (view_origin + x);
      for (uint8_t row = 0; row < CAVE_ROWS; row++, cell += SCREEN_COLUMNS)
        view_set (row < drop ? 0 : view_incoming[(uint8_t) (row - drop)], cell);
    }
}

void
view_draw (void)
{
  sprites_reset ();
  view_colour = stage.colour;
  memset (attributes, view_colour, CAVE_ROWS * SCREEN_COLUMNS);
  fill ();
}

void
view_update (void)
{
  const uint8_t step = game.scroll - view_origin;

  if (game.hold == HOLD_SLIDE_IN || (game.events & EVENT_NEW_LIFE)
      || (game.hold == HOLD_SPAWN && game.hold_ticks == SPAWN_TICKS) || (uint8_t) (step + 1) > 2)
    fill ();
  else if (step == 1)
    {
      view_work_out (game.scroll + (SCREEN_COLUMNS - 1));
      view_scroll_right ();
    }
  else if (step == UINT8_MAX)
    {
      view_work_out (game.scroll);
      view_scroll_left ();
    }

  if (game.events & EVENT_DISSOLVE)
    overlay_dissolve ();
  if (game.n_just_broken)
    court_clear_broken ();
}
