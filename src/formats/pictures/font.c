/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/pictures/font.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "formats/export.h"
#include "formats/pictures/cut.h"
#include "render/screen.h"

#define SHEET_COLUMNS   16
#define SPECTRUM_GLYPHS 96
#define SPECTRUM_BYTES  (SPECTRUM_GLYPHS * KARST_GLYPH_SIZE)
#define ACCENT_LINES    2

typedef uint8_t Lines[KARST_GLYPH_SIZE];

static const Lines blank;

KarstPixels *
karst_font_render (const KarstFont *font)
{
  const int rows = (font->n_glyphs + SHEET_COLUMNS - 1) / SHEET_COLUMNS;
  KarstPixels *pixels =
      karst_pixels_new (SHEET_COLUMNS * KARST_GLYPH_SIZE, rows * KARST_GLYPH_SIZE);

  for (int place = 0; place < rows * SHEET_COLUMNS; place++)
    for (int y = 0; y < KARST_GLYPH_SIZE; y++)
      karst_render_strip (karst_pixels_at (pixels, place % SHEET_COLUMNS * KARST_GLYPH_SIZE,
                                           place / SHEET_COLUMNS * KARST_GLYPH_SIZE + y),
                          place < font->n_glyphs ? font->glyphs[place].lines[y] : 0,
                          KARST_BRIGHT_WHITE);
  return pixels;
}

static int
get_spectrum_place (const KarstFont *font, int index)
{
  return karst_font_find (font, karst_text_from_spectrum (' ' + index));
}

/* The stock accent of the glyph at @place, over @font's own small letter. False if it is no such
 * letter, or the letter leaves no room. */
static bool
put_accent (const KarstFont *font, int place, Lines lines)
{
  const KarstGlyph *stock = &karst_stock_font.glyphs[place];
  gunichar letter, mark;

  if (!g_unichar_decompose (stock->character, &letter, &mark) || !g_unichar_islower (letter)
      || g_unichar_combining_class (mark) != g_unichar_combining_class (L'\u0301'))
    return false;

  const uint8_t *plain = font->glyphs[karst_font_find (font, letter)].lines;

  memcpy (lines, plain, sizeof (Lines));
  memcpy (lines, stock->lines, ACCENT_LINES);
  return letter == 'i' || memcmp (plain, blank, ACCENT_LINES) == 0;
}

/* Gives how many it made. One that the designer has drawn stays. */
static int
remake_accents (KarstFont *font, const KarstFont *before)
{
  int count = 0;

  for (int place = 0; place < karst_stock_font.n_glyphs; place++)
    {
      uint8_t *lines = font->glyphs[place].lines;
      Lines old, new;

      if (!put_accent (font, place, new))
        continue;
      put_accent (before, place, old);
      if (memcmp (old, new, sizeof old) == 0)
        continue;
      if (memcmp (lines, old, sizeof old) == 0
          || memcmp (lines, karst_stock_font.glyphs[place].lines, sizeof old) == 0)
        {
          memcpy (lines, new, sizeof new);
          count++;
        }
    }
  return count;
}

static void
take_glyphs (KarstImport *import, const Lines *cells, int n_cells)
{
  KarstFont *font = &import->project->art.font;
  const bool is_spectrum = n_cells == SPECTRUM_GLYPHS;
  int n_changed = 0, n_kept = 0, n_beyond = 0;

  for (int i = 0; i < n_cells; i++)
    {
      const int place = is_spectrum ? get_spectrum_place (font, i) : i;
      const bool is_blank = memcmp (cells[i], blank, sizeof blank) == 0;

      if (place >= font->n_glyphs)
        n_beyond += !is_blank;
      else if (memcmp (font->glyphs[place].lines, cells[i], sizeof (Lines)) == 0)
        continue;
      else if (is_blank && i > 0)
        n_kept++;
      else
        {
          memcpy (font->glyphs[place].lines, cells[i], sizeof (Lines));
          n_changed++;
        }
    }

  const int n_accents = is_spectrum ? remake_accents (font, &import->original->art.font) : 0;

  karst_import_note (import, _ ("Characters redrawn: %d."), n_changed);
  if (n_accents > 0)
    karst_import_note (import, _ ("Small letters with accents, made from the new ones: %d."),
                       n_accents);
  if (n_kept > 0)
    karst_import_note (import, _ ("Characters kept, as the file has them blank: %d."), n_kept);
  if (n_beyond > 0)
    karst_import_note (import, _ ("Cells left out, as the font has no character for them: %d."),
                       n_beyond);
  import->parts |= KARST_PARTS (FONT);
}

gboolean
karst_font_import_picture (KarstImport *import, const KarstPixels *pixels, GError **error)
{
  g_autoptr (KarstSheet) sheet = karst_sheet_new (pixels->width, pixels->height, error);

  if (sheet == NULL)
    return FALSE;

  const int n_cells = karst_sheet_count (sheet);

  if (n_cells > KARST_MAX_GLYPHS + 1)
    return karst_fail (error, KARST_ERROR_LIMIT,
                       _ ("the picture has %d cells of 8×8, and a font has at most %d characters"),
                       n_cells, KARST_MAX_GLYPHS);

  /* The first character is the space. */
  const KarstColour paper = karst_pixels_get (pixels, 0, 0);
  Lines cells[KARST_MAX_GLYPHS + 1] = { { 0 } };

  for (int y = 0; y < pixels->height; y++)
    for (int x = 0; x < pixels->width; x++)
      if (!karst_cut_is_paper (karst_pixels_get (pixels, x, y), paper))
        cells[y / 8 * sheet->columns + x / 8][y % 8] |= 0x80 >> x % 8;
  if (memcmp (cells[0], blank, sizeof blank) != 0)
    return karst_fail (
        error, KARST_ERROR_INVALID,
        _ ("a font starts with the space, and the picture’s first cell is not blank"));
  take_glyphs (import, (const Lines *) cells, n_cells);
  return TRUE;
}

/* The file has no mark of its own. */
static bool
is_ch8 (GBytes *contents, const KarstImportOptions *options)
{
  g_autofree char *path = g_ascii_strdown (options->path != NULL ? options->path : "", -1);

  return options->part == KARST_PART_FONT || g_str_has_suffix (path, ".ch8");
}

static gboolean
read_ch8 (KarstImport *import, GBytes *contents, GError **error)
{
  if (g_bytes_get_size (contents) != (size_t) SPECTRUM_BYTES)
    return karst_fail (error, KARST_ERROR_INVALID,
                       _ ("a font is a PNG or a file of %d bytes, and this has %zu"),
                       SPECTRUM_BYTES, g_bytes_get_size (contents));
  take_glyphs (import, g_bytes_get_data (contents, NULL), SPECTRUM_GLYPHS);
  return TRUE;
}

static GBytes *
write_ch8 (KarstExport *export, GError **error)
{
  const KarstFont *font = &export->project->art.font;
  Lines cells[SPECTRUM_GLYPHS];

  for (int i = 0; i < SPECTRUM_GLYPHS; i++)
    memcpy (cells[i], font->glyphs[get_spectrum_place (font, i)].lines, sizeof (Lines));
  return g_bytes_new (cells, sizeof cells);
}

const KarstFormat karst_format_ch8 = {
  .extension = "ch8",
  .title = N_ ("Spectrum font"),
  .export_parts = KARST_PARTS (FONT),
  .write = write_ch8,
  .import_parts = KARST_PARTS (FONT),
  .recognise = is_ch8,
  .read = read_ch8,
};
