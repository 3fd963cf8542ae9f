/* SPDX-License-Identifier: MIT */

/* Signs in the level, and their text, which is typed over the minimap a few cells a tick. */

#include <string.h>

#include "z80/engine.h"

#define TEXT_ROW      (MINIMAP_ROW + SIGN_MAP_ROW * MINIMAP_ROWS / CAVE_ROWS)
#define TYPED_A_TICK  4
#define READING_TICKS 75 /* a ship is past a sign long before it can be read */

uint8_t sign_shown; /* as game.sign; a live edit asks */

static uint8_t rows_to_mend, n_typed;
static uint8_t ticks_left;

void
signs_draw (void)
{
  const Cell *sign = stage.level.signs;

  for (uint8_t left = stage.level.n_signs; left; left--, sign++)
    if (IS_IN_VIEW (sign->column))
      thing_put (sign, &THING_LOOKS->sign);
}

void
signs_reset (void)
{
  sign_shown = rows_to_mend = ticks_left = 0;
}

static void
show (uint8_t sign)
{
  if (!rows_to_mend)
    minimap_remove_markers ();
  rows_to_mend = SIGN_MAP_ROWS;
  sign_shown = sign;
  n_typed = 0;
  screen_hide_rows (MINIMAP_ROW, MINIMAP_ROWS);
}

static void
type_cells (void)
{
  static char text[TYPED_A_TICK + 1];

  memcpy (text, at_address (cartridge.annex) + (uint8_t) (sign_shown - 1) * SIGN_CELLS + n_typed,
          TYPED_A_TICK);
  text_cell = CELL_AT (0, TEXT_ROW) + n_typed;
  n_typed += TYPED_A_TICK;
  text_colour = BRIGHT | WHITE;
  text_print (text);
}

/* This is slow, so it is done on every other tick, and the next can make up the time. */
static void
mend_row (void)
{
  minimap_draw_row (SIGN_MAP_ROW + --rows_to_mend);
  if (!rows_to_mend)
    minimap_colour ();
}

bool
signs_update (void)
{
  if (game.sign)
    {
      ticks_left = READING_TICKS;
      if (game.sign != sign_shown)
        show (game.sign);
    }
  else if (ticks_left && !--ticks_left)
    show (0);

  if (sign_shown && n_typed != SIGN_CELLS)
    type_cells ();
  else if (!sign_shown && rows_to_mend && (ticks & 1))
    mend_row ();
  return rows_to_mend;
}
