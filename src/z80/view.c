/* SPDX-License-Identifier: MIT */

/* Which picture each cell of the playfield shows, a tile or the overlay's cover, and what the next
 * pass must do to show it. */

#include <string.h>

#include "z80/engine.h"

/* A slide takes this many rows while the beam is in the border. Each is 1,500 T or more. */
#define BORDER_ROWS 8
#define ROW_UNITS   47

uint8_t view_origin;
bool view_covered;
bool view_has_runs;

static uint8_t shown_drop;
static bool is_touched; /* its chores wait for a slide or a dissolve to end */

/* While the level slides in, it is as many rows down as there are ticks to go. */
static uint8_t
drop (void)
{
  return game.hold == HOLD_SLIDE_IN ? game.hold_ticks : 0;
}

static void
link_runs (void)
{
  for (uint8_t row = 0; row < CAVE_ROWS; row++)
    view_link_row (row);
  view_has_runs = true;
}

static void
take_all (void)
{
  view_origin = game.scroll;
  view_covered = stage.has_cover && !game.under_cover;
  shown_drop = drop ();
  memset (view_spare_row, 0, SCREEN_COLUMNS);
  for (uint8_t row = 0; row < CAVE_ROWS; row++)
    if (row < shown_drop)
      view_take_row (row, view_spare_row);
    else
      view_take_row (row, view_fetch_row (row - shown_drop));
  view_has_runs = false;
}

static void
slide_up (void)
{
  shown_drop--;
  for (uint8_t row = 0; row < CAVE_ROWS - 1; row++)
    {
      if (row == CAVE_ROWS - BORDER_ROWS)
        tick_wait ();
      view_take_row (row, view_find_row (row + 1));
    }
  view_take_row (CAVE_ROWS - 1, view_fetch_row (CAVE_ROWS - 1 - shown_drop));
  tick_spent = BORDER_ROWS * ROW_UNITS;
  view_has_runs = false;
}

void
view_draw (void)
{
  doors_reset ();
  sprites_reset ();
  animation_set_frames ();
  take_all ();
  view_link_cells ();
  view_job = view_draw_changes;
  playfield_show ();
  link_runs ();
  view_job = view_rest;
}

void
view_touch (uint8_t row)
{
  view_chores[row] |= CHORE_RENEW;
  is_touched = true;
}

void
view_update (void)
{
  const uint8_t step = game.scroll - view_origin;

  doors_update ();
  view_job = view_draw_changes;
  if (shown_drop)
    {
      slide_up ();
      return;
    }

  if ((game.events & EVENT_NEW_LIFE) || (uint8_t) (step + 1) > 2)
    take_all ();
  else if (game.events & EVENT_DISSOLVE)
    overlay_dissolve ();
  else
    {
      if (!view_has_runs)
        link_runs ();
      view_job = view_rest;
      if (step)
        view_scroll ((int8_t) step);
      if (game.n_just_broken)
        court_clear_broken ();
      view_has_chores = is_touched;
      is_touched = false;
      animation_update ();
    }
  tick_wait ();
}
