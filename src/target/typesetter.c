/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/typesetter.h"

#include "z80/cards.h"

#define RULE "—"

void
karst_typeset_shade (KarstTypesetter *setter, KarstShade shade)
{
  setter->colour = karst_scheme_get_attribute (&setter->project->scheme, shade);
}

int
karst_typeset_width (const char *line)
{
  return (int) g_utf8_strlen (line, -1);
}

void
karst_typeset_codes (KarstTypesetter *setter, const char *text)
{
  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      const uint8_t code = karst_font_get_code (&setter->project->art.font, g_utf8_get_char (text));

      setter->used[code] = true;
      g_byte_array_append (setter->bytes, &code, 1);
    }
  g_byte_array_append (setter->bytes, &(uint8_t){ 0 }, 1);
}

static void
put_line (KarstTypesetter *setter, uint8_t style, uint8_t colour, int x, const char *line)
{
  const int cell = setter->row * KARST_SCREEN_COLUMNS + x;
  const CardLine start = { style | cell >> 8, cell & 0xFF, colour };

  g_byte_array_append (setter->bytes, (const uint8_t *) &start, sizeof start);
  karst_typeset_codes (setter, line);
}

void
karst_typeset_at (KarstTypesetter *setter, int x, const char *line)
{
  put_line (setter, LINE_PLAIN, setter->colour, x, line);
}

static void
centre_line (KarstTypesetter *setter, const char *line, KarstLineStyle style)
{
  const int spare = KARST_SCREEN_COLUMNS - karst_typeset_width (line);
  const int margin = style & KARST_LINE_BANNER ? 1 : 0;
  const int left = style & KARST_LINE_BAND ? spare / 2 : margin;
  const int right = style & KARST_LINE_BAND ? spare - left : margin;
  const uint8_t dimming = style & KARST_LINE_BANNER ? 0 : KARST_ATTRIBUTE_BRIGHT;
  g_autofree char *padded = g_strdup_printf ("%*s%s%*s", left, "", line, right, "");
  const int x = spare / 2 - left;

  if (style & KARST_LINE_TALL)
    {
      put_line (setter, LINE_UPPER_HALF, setter->colour, x, padded);
      setter->row++;
      put_line (setter, LINE_LOWER_HALF, setter->colour & ~dimming, x, padded);
    }
  else if (*padded != '\0')
    karst_typeset_at (setter, x, padded);
  setter->row += style & KARST_LINE_SPACED ? 2 : 1;
}

void
karst_typeset_centre (KarstTypesetter *setter, char *const *lines, KarstLineStyle style)
{
  for (; *lines != NULL; lines++)
    centre_line (setter, *lines, style);
}

void
karst_typeset_rule (KarstTypesetter *setter, int width, KarstLineStyle style)
{
  g_autoptr (GString) rule = g_string_new (NULL);

  while (width-- > 0)
    g_string_append (rule, RULE);
  centre_line (setter, rule->str, style);
}
