/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "support/reading.h"

#include <string.h>

#include "machine/picture.h"
#include "model/attribute.h"

#define COLUMNS (KARST_SCREEN_WIDTH / 8)
#define ROWS    (KARST_SCREEN_HEIGHT / 8)

/* 0 if no glyph is there at that height. */
static gunichar
match (const uint8_t *screen, const KarstFont *font, int x, int row, int scale)
{
  for (int place = 0; row + scale <= ROWS && place < font->n_glyphs; place++)
    {
      int y = 0;

      while (y < 8 * scale
             && screen[karst_screen_line_offset (8 * row + y) + x]
                    == font->glyphs[place].lines[y / scale])
        y++;
      if (y == 8 * scale)
        return font->glyphs[place].character;
    }
  return 0;
}

/* Gives how many cells it could not read. */
static int
read_row (GString *text, const uint8_t *screen, const KarstFont *font, int row, int scale)
{
  int n_unknown = 0;

  for (int x = 0; x < COLUMNS; x++)
    {
      const bool is_hidden =
          karst_attribute_is_plain (screen[karst_screen_attribute_offset (8 * row) + x]);
      const gunichar character = is_hidden ? ' ' : match (screen, font, x, row, scale);

      g_string_append_unichar (text, character != 0 ? character : READING_UNKNOWN);
      n_unknown += character == 0;
    }
  return n_unknown;
}

char *
reading_get_row (const uint8_t *screen, const KarstFont *font, int row)
{
  g_autoptr (GString) plain = g_string_new (NULL), tall = g_string_new (NULL);
  const bool is_tall =
      read_row (tall, screen, font, row, 2) < read_row (plain, screen, font, row, 1);

  return g_strstrip (g_strdup ((is_tall ? tall : plain)->str));
}

char *
reading_get_screen (const uint8_t *screen, const KarstFont *font)
{
  GString *text = g_string_new (NULL);

  for (int row = 0; row < ROWS; row++)
    {
      g_autofree char *line = reading_get_row (screen, font, row);

      if (*line != '\0')
        g_string_append_printf (text, "%s\n", line);
    }
  return g_string_free (text, FALSE);
}
