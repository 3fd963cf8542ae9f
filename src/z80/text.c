/* SPDX-License-Identifier: MIT */

/* Text, written at text_cell in text_colour. */

#include <string.h>

#include "z80/engine.h"

uint8_t text_colour;
uint16_t text_cell;

uint8_t *
screen_line (uint8_t y)
{
  return screen + ((uint8_t) ((y & 0xC0) >> 3 | (y & 7)) << 8 | (uint8_t) ((y & 0x38) << 2));
}

void
screen_clear (void)
{
  memset (attributes, 0, sizeof attributes);
  memset (screen, 0, sizeof screen);
}

/* Black on black, so what is there cannot be seen. */
void
screen_hide_rows (uint8_t first, uint8_t count)
{
  memset (attributes + CELL_AT (0, first), 0, count * SCREEN_COLUMNS);
}

void
text_number (uint16_t number, uint8_t digits)
{
  static const uint16_t powers[] = { 1, 10, 100, 1000, 10000 };

  while (digits--)
    {
      const uint16_t power = powers[digits];
      char digit = '0';

      for (; number >= power; number -= power)
        digit++;
      text_character (digit);
    }
}
