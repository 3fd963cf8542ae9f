/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/font.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "model/wrap.h"

#define FIRST_CHARACTER ' '

int
karst_font_find (const KarstFont *font, gunichar character)
{
  if (character <= G_MAXINT8 && g_ascii_isprint (character))
    return (int) character - FIRST_CHARACTER;
  for (int place = 0; place < font->n_glyphs; place++)
    if (font->glyphs[place].character == character)
      return place;
  return KARST_NO_GLYPH;
}

int
karst_font_ensure (KarstFont *font, gunichar character, GError **error)
{
  const int place = karst_font_find (font, character);
  g_autofree char *name = karst_character_describe (character);

  if (place != KARST_NO_GLYPH)
    return place;
  if (!g_unichar_isgraph (character))
    g_set_error (error, KARST_ERROR, KARST_ERROR_INVALID,
                 _ ("%s is not a character that can be drawn"), name);
  else if (font->n_glyphs == KARST_MAX_GLYPHS)
    g_set_error (error, KARST_ERROR, KARST_ERROR_LIMIT,
                 _ ("a font holds at most %d characters, so there is no room for %s"),
                 KARST_MAX_GLYPHS, name);
  else
    {
      font->glyphs[font->n_glyphs] = (KarstGlyph){ .character = character };
      return font->n_glyphs++;
    }
  return KARST_NO_GLYPH;
}

void
karst_font_remove (KarstFont *font, int place)
{
  g_return_if_fail (place >= karst_stock_font.n_glyphs && place < font->n_glyphs);

  memmove (&font->glyphs[place], &font->glyphs[place + 1],
           (--font->n_glyphs - place) * sizeof (KarstGlyph));
  font->glyphs[font->n_glyphs] = (KarstGlyph){ 0 };
}

static bool
is_space (gunichar character)
{
  return g_unichar_type (character) == G_UNICODE_SPACE_SEPARATOR;
}

bool
karst_font_shows (const KarstFont *font, gunichar character)
{
  static const uint8_t blank[KARST_GLYPH_SIZE];
  const int place = karst_font_find (font, character);

  return is_space (character)
         || (place != KARST_NO_GLYPH
             && memcmp (font->glyphs[place].lines, blank, sizeof blank) != 0);
}

/* The last places take the codes below the space. */
uint8_t
karst_glyph_code (int place)
{
  return (place + FIRST_CHARACTER - 1) % KARST_MAX_GLYPHS + 1;
}

uint8_t
karst_font_get_code (const KarstFont *font, gunichar character)
{
  if (is_space (character))
    return ' ';
  return karst_font_shows (font, character) ? karst_glyph_code (karst_font_find (font, character))
                                            : KARST_STAND_IN;
}

void
karst_font_encode (const KarstFont *font, char *codes, size_t size, const char *text)
{
  g_auto (GStrv) lines = karst_wrap (text, (int) size - 1);

  memset (codes, 0, size);
  for (const char *c = lines[0]; c != NULL && *c != '\0'; c = g_utf8_next_char (c))
    *codes++ = (char) karst_font_get_code (font, g_utf8_get_char (c));
}

char *
karst_character_describe (gunichar character)
{
  char text[8] = "";

  g_unichar_to_utf8 (character, text);
  return g_unichar_isgraph (character) ? g_strdup_printf (_ ("“%s” (U+%04X)"), text, character)
                                       : g_strdup_printf ("U+%04X", character);
}
