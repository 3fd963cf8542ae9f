/* SPDX-License-Identifier: MIT */

/* The status panel. Each part is redrawn only when its value changes. */

#include <string.h>

#include "z80/engine.h"

#define TEXT_ROWS    4
#define LIVES_X      24
#define SPARES       4
#define SCORE_X      8
#define BAR_X        8
#define BAR_CELLS    24
#define BAR_TOP      2
#define BAR_LINES    4
#define UNITS_A_CELL 4u
#define BAND_CELLS   5

static uint16_t shown_score;
static uint8_t shown_lives, shown_saved, shown_keys, shown_shield, shown_fuel;

static void
draw_score (void)
{
  shown_score = game.score;
  text_colour = cartridge.scheme.numbers;
  text_cell = CELL_AT (SCORE_X, SCORE_ROW);
  text_number (shown_score, 5);
}

static void
draw_rescued (void)
{
  uint8_t count = 0;

  shown_saved = game.workers_saved;
  for (uint8_t bits = shown_saved; bits; bits >>= 1)
    count += bits & 1;
  text_colour = game.exit_open ? cartridge.scheme.all_rescued : cartridge.scheme.numbers;
  text_cell = CELL_AT (RESCUED_X, SCORE_ROW);
  text_number (count, 1);
}

static void
draw_keys (void)
{
  shown_keys = game.keys_held;
  keys_draw ();
}

/* More spare ships than there is room for are shown as one, and their number. */
static void
draw_lives (void)
{
  shown_lives = game.lives;
  text_colour = cartridge.scheme.numbers;
  text_cell = CELL_AT (LIVES_X, LEVEL_ROW);
  for (uint8_t i = 0; i < 2 * SPARES; i++)
    if (SPARES - i / 2u < (shown_lives > SPARES + 1 ? 2 : shown_lives))
      text_picture (cartridge.sprites.ship[0] + (i & 1) * CELL_SIZE);
    else
      text_character (' ');
  if (shown_lives > SPARES + 1)
    {
      text_cell = CELL_AT (LIVES_X + 2 * SPARES - 3, LEVEL_ROW);
      text_number (shown_lives - 1, 1);
    }
}

/* Moves a bar by up to a cell from @shown towards @value, and gives what it then shows. */
static uint8_t
move_bar (uint8_t row, uint8_t shown, uint8_t value)
{
  static const uint8_t ends[UNITS_A_CELL + 1] = { 0x00, 0xC0, 0xF0, 0xFC, 0xFF };
  const uint8_t cell = (uint8_t) (value > shown ? shown : shown - 1) / UNITS_A_CELL;
  const uint8_t start = cell * UNITS_A_CELL;
  uint8_t units = value < start ? 0 : value - start;

  if (units > UNITS_A_CELL)
    units = UNITS_A_CELL;
  if (cell < BAR_CELLS)
    {
      uint8_t *to = screen_line (row * CELL_SIZE + BAR_TOP) + BAR_X + cell;

      for (uint8_t line = 0; line < BAR_LINES; line++, to += 256)
        *to = ends[units];
    }
  return start + units;
}

static void
move_bars (void)
{
  if (shown_shield != game.shield)
    shown_shield = move_bar (SHIELD_ROW, shown_shield, game.shield);
  if (shown_fuel != game.fuel)
    shown_fuel = move_bar (FUEL_ROW, shown_fuel, game.fuel);
}

void
panel_draw (void)
{
  memset (screen_line (PLAYFIELD_LINES), 0, sizeof screen / 3);
  memset (attributes + CELL_AT (0, LEVEL_ROW), cartridge.scheme.panel, TEXT_ROWS * SCREEN_COLUMNS);
  text_colour = cartridge.scheme.name;
  text_cell = CELL_AT (0, LEVEL_ROW);
  text_number (game.level + 1, 2);
  text_cell = CELL_AT (NAME_X, LEVEL_ROW);
  if (launch.mode == LAUNCH_ATTRACT)
    card_show (CARD_DEMO);
  else
    text_print (stage.name);
  card_show (CARD_PANEL);
  text_number (stage.level.n_workers, 1);

  draw_score ();
  draw_rescued ();
  draw_lives ();
  draw_keys ();
  signs_reset ();
  shown_shield = 0;
  shown_fuel = 0;
  for (uint8_t cell = 0; cell < BAR_CELLS; cell++)
    {
      uint8_t *colour = attributes + CELL_AT (BAR_X, SHIELD_ROW) + cell;
      const uint8_t band = cell / BAND_CELLS;

      colour[0] = cartridge.scheme.shield[band];
      colour[SCREEN_COLUMNS] = cartridge.scheme.fuel[band];
      move_bars ();
    }
  minimap_draw ();
}

/* Text is dear, so at most one field changes in a tick. */
void
panel_update (void)
{
  if (shown_lives != game.lives)
    draw_lives ();
  else if (shown_saved != game.workers_saved)
    draw_rescued ();
  else if (shown_keys != game.keys_held)
    draw_keys ();
  else if (shown_score != game.score)
    draw_score ();
  move_bars ();
  if (!signs_update ())
    minimap_update ();
}
