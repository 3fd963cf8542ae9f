/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "base/text.h"

#include <string.h>

char *
karst_text_to_ascii (const char *text)
{
  char *ascii = g_str_to_ascii (text, "C");

  for (char *c = ascii; *c != '\0'; c++)
    *c = g_ascii_isprint (*c) ? *c : ' ';
  return ascii;
}

void
karst_text_to_capitals (char *out, size_t size, const char *text)
{
  g_autofree char *ascii = karst_text_to_ascii (text);

  memset (out, 0, size);
  for (size_t i = 0; i + 1 < size && ascii[i] != '\0'; i++)
    out[i] = g_ascii_toupper (ascii[i]) <= '_' ? g_ascii_toupper (ascii[i]) : ' ';
}

char *
karst_text_capitalise (const char *message)
{
  const size_t word = strcspn (message, " ");
  GString *text = g_string_new (NULL);

  if (word > 0 && strcspn (message, "./:") >= word)
    {
      g_string_append_unichar (text, g_unichar_toupper (g_utf8_get_char (message)));
      message = g_utf8_next_char (message);
    }
  return g_string_free (g_string_append (text, message), FALSE);
}

int
karst_text_line_at (const char *text, const char *place)
{
  int line = 1;

  for (; text < place; text++)
    line += *text == '\n';
  return line;
}
