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

static void
put (char character)
{
  text_glyph (font[(uint8_t) (character - FIRST_GLYPH)]);
}

void
text_print (const char *text)
{
  while (*text)
    put (*text++);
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
      put (digit);
    }
}

void
text_centre (uint8_t row, const char *text)
{
  text_cell = CELL_AT ((SCREEN_COLUMNS - strlen (text)) / 2, row);
  text_print (text);
}
