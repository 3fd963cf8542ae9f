/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Wrapping, the stock font and the languages' own words. */

#include <string.h>

#include "model/passage.h"

static void
test_wrap (void)
{
  static const struct
  {
    const char *text;
    int columns;
    const char *lines;
  } cases[] = {
    { "", 5, "" },
    { "ab cd ef", 5, "ab cd|ef" },
    { "año añejo", 9, "año añejo" },
    { "an\u0303o  y   más \n", 3, "año|y|más" },
    { "abcdefg h", 3, "abc|def|g h" },
    { "a\r\n\r\n b", 5, "a|| b" },
    { "a\u00A0b c", 4, "a\u00A0b|c" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (GStrv) lines = karst_wrap (cases[i].text, cases[i].columns);
      g_autofree char *joined = g_strjoinv ("|", lines);

      g_assert_cmpstr (joined, ==, cases[i].lines);
    }
}

static void
append_marks (GString *marks, const char *text)
{
  for (; text != NULL && *text != '\0'; text++)
    if (!g_ascii_isspace (*text))
      g_string_append_c (marks, *text);
}

static void
test_nothing_is_lost (void)
{
  static const char *const parts[] = { " ", " ", "\n", "a", "ñ", "bcd", "—" };
  g_autoptr (GRand) random = g_rand_new_with_seed (20);

  for (int round = 0; round < 2000; round++)
    {
      const KarstTextRoom room = { g_rand_int_range (random, 1, 12), round % 4 + 1 };
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (GString) given = g_string_new (NULL), kept = g_string_new (NULL);

      for (int i = round % 25; i > 0; i--)
        g_string_append (text, parts[g_rand_int_range (random, 0, G_N_ELEMENTS (parts))]);

      g_auto (GStrv) lines = karst_wrap_into (text->str, room);
      g_autofree char *excess = karst_wrap_get_excess (text->str, room);

      g_assert_cmpint (g_strv_length (lines), <=, room.rows);
      for (char **line = lines; *line != NULL; line++)
        {
          g_assert_cmpint (g_utf8_strlen (*line, -1), <=, room.columns);
          append_marks (kept, *line);
        }
      append_marks (kept, excess);
      append_marks (given, text->str);
      g_assert_cmpstr (kept->str, ==, given->str);
    }
}

static int
count_differences (gunichar one, gunichar other)
{
  const KarstFont *font = &karst_stock_font;
  int count = 0;

  for (int y = 0; y < KARST_GLYPH_SIZE; y++)
    count += __builtin_popcount (font->glyphs[karst_font_find (font, one)].lines[y]
                                 ^ font->glyphs[karst_font_find (font, other)].lines[y]);
  return count;
}

static void
test_stock_font (void)
{
  const KarstFont *font = &karst_stock_font;
  g_autofree gunichar *missing = karst_passage_find_missing (
      font, "¡¿áéíóúüñÑ ªº «àâæçèêëîïôœùûÿ» „äöß“ ãõ ìò åø ðþý ÀÉÎÕÜÇÅØÆŒ €£©·…–—‘’");

  g_assert_cmphex (*missing, ==, 0);
  g_assert_cmphex (font->glyphs[font->n_glyphs].character, ==, 0);
  for (int i = 0; i < font->n_glyphs; i++)
    {
      g_assert_cmphex (font->glyphs[karst_font_find (font, font->glyphs[i].character)].character,
                       ==, font->glyphs[i].character);
      for (int k = 0; k < i; k++)
        g_assert_cmpint (count_differences (font->glyphs[i].character, font->glyphs[k].character),
                         >, 0);
    }
  g_assert_cmpint (count_differences ('V', 'U'), >=, 12);
  g_assert_cmpint (count_differences ('v', 'u'), >=, 12);
}

static void
test_usual_words_fit (void)
{
  g_autoptr (KarstProject) project = karst_project_new ();

  for (int language = 0; language < KARST_N_LANGUAGES; language++)
    for (int number = 0; number < KARST_N_TEXTS; number++)
      {
        project->texts.language = language;

        const KarstPassage passage = karst_passage_get (project, 0, number);
        g_autofree gunichar *missing =
            karst_passage_find_missing (&karst_stock_font, passage.words);

        g_assert_cmpstr (karst_passage_describe_excess (&passage), ==, NULL);
        g_assert_cmphex (*missing, ==, 0);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/wrap/breaks-between-words", test_wrap);
  g_test_add_func ("/wrap/what-is-not-shown-is-the-excess", test_nothing_is_lost);
  g_test_add_func ("/font/stock-letters-are-all-there-and-differ", test_stock_font);
  g_test_add_func ("/texts/each-language-fits", test_usual_words_fit);
  return g_test_run ();
}
