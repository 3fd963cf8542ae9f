/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The letters of a game. A font starts as the stock one, whose characters keep their places, and
 * the designer may redraw any of them and add others. */

#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#define KARST_GLYPH_SIZE 8
#define KARST_MAX_GLYPHS 255
#define KARST_NO_GLYPH   (-1)

/* What is shown for a character that cannot be. */
#define KARST_STAND_IN '?'

typedef struct
{
  gunichar character;
  uint8_t lines[KARST_GLYPH_SIZE]; /* top line first, bit 7 leftmost */
} KarstGlyph;

typedef struct
{
  int n_glyphs;
  KarstGlyph glyphs[KARST_MAX_GLYPHS]; /* printable ASCII comes first, in order */
} KarstFont;

extern const KarstFont karst_stock_font;

/* The character's place, or KARST_NO_GLYPH. */
int karst_font_find (const KarstFont *font, gunichar character);
/* The same, but a character that the font lacks is added with no ink. Fails if the font is full, or
 * the character is not one that can be seen. */
int karst_font_ensure (KarstFont *font, gunichar character, GError **error);
/* Only what was added can be removed. */
void karst_font_remove (KarstFont *font, int place);

/* Whether it is a space, or has a glyph with some ink. */
bool karst_font_shows (const KarstFont *font, gunichar character);

/* On the tape a character is one byte, its code, which is never 0. ASCII keeps its own codes. */
uint8_t karst_glyph_code (int place);
uint8_t karst_font_get_code (const KarstFont *font, gunichar character);

/* The codes of the first line that @text makes in @size - 1 columns, padded with zeros. */
void karst_font_encode (const KarstFont *font, char *codes, size_t size, const char *text);

/* For messages, as in “ñ” (U+00F1). */
char *karst_character_describe (gunichar character);
