/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/wrap.h"

#include <string.h>

/* Where the line that starts at @text ends. */
static const char *
find_break (const char *text, int columns)
{
  const char *end = text, *gap = NULL;

  for (; columns > 0 && *end != '\0'; columns--, end = g_utf8_next_char (end))
    if (*end == ' ' && end > text && end[-1] != ' ')
      gap = end;
  return *end == '\0' || *end == ' ' || gap == NULL ? end : gap;
}

static void
wrap_paragraph (GPtrArray *lines, const char *text, int columns)
{
  do
    {
      const char *end = find_break (text, columns);

      g_ptr_array_add (lines, g_strchomp (g_strndup (text, end - text)));
      text = end + strspn (end, " ");
    }
  while (*text != '\0');
}

static GStrv
split_paragraphs (const char *text)
{
  g_autofree char *composed = g_strchomp (g_utf8_normalize (text, -1, G_NORMALIZE_NFC));
  GStrv paragraphs = g_strsplit (composed, "\n", -1);

  for (int i = 0; paragraphs[i] != NULL; i++)
    g_strchomp (paragraphs[i]);
  return paragraphs;
}

static GStrv
wrap_paragraphs (GStrv paragraphs, int columns)
{
  GPtrArray *lines = g_ptr_array_new ();

  for (int i = 0; paragraphs[i] != NULL; i++)
    wrap_paragraph (lines, paragraphs[i], columns);
  g_ptr_array_add (lines, NULL);
  return (GStrv) g_ptr_array_free (lines, FALSE);
}

GStrv
karst_wrap (const char *text, int columns)
{
  g_auto (GStrv) paragraphs = split_paragraphs (text);

  return wrap_paragraphs (paragraphs, columns);
}

static int
measure_longest_word (const char *text)
{
  int longest = 1, length = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      length = *text == ' ' || *text == '\n' ? 0 : length + 1;
      longest = MAX (longest, length);
    }
  return longest;
}

/* Makes @lines narrower for as long as that takes no more of them, and breaks no word. */
static GStrv
even_out (GStrv lines, const char *text, int columns)
{
  g_auto (GStrv) paragraphs = split_paragraphs (text);

  for (const int least = measure_longest_word (text); --columns >= least;)
    {
      g_auto (GStrv) narrower = wrap_paragraphs (paragraphs, columns);

      if (g_strv_length (narrower) > g_strv_length (lines))
        break;
      g_strfreev (lines);
      lines = g_steal_pointer (&narrower);
    }
  return lines;
}

GStrv
karst_wrap_into (const char *text, KarstTextRoom room)
{
  GStrv lines = karst_wrap (text, room.columns);
  const int n_lines = (int) g_strv_length (lines);

  for (int i = room.rows; i < n_lines; i++)
    g_clear_pointer (&lines[i], g_free);
  return n_lines > 1 && n_lines <= room.rows ? even_out (lines, text, room.columns) : lines;
}

char *
karst_wrap_get_excess (const char *text, KarstTextRoom room)
{
  g_auto (GStrv) lines = karst_wrap (text, room.columns);

  if ((int) g_strv_length (lines) <= room.rows)
    return NULL;
  return g_strchug (g_strjoinv (" ", lines + room.rows));
}
