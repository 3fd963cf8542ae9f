/* SPDX-License-Identifier: GPL-2.0-or-later */

/* ZX-Paintbrush: a title, then lines of 0 and 1, then attributes, with empty lines between. */

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "formats/pictures/sheet-import.h"

#define LINE_END         "\r\n"
#define ATTRIBUTE_DIGITS 2
#define PALETTE_SIZE     64

static bool
is_zxp (GBytes *contents, const KarstImportOptions *options)
{
  return karst_format_starts_with (contents, "ZX-Paintbrush");
}

static const char *
next_line (const char *text)
{
  text += strcspn (text, LINE_END);
  return text + strspn (text, LINE_END " \t");
}

/* Some pictures have an attribute for every 4, 2 or 1 lines of a cell. A tile takes the first. */
static gboolean
read_attributes (KarstImport *import, const char *text, KarstSheet *sheet, GError **error)
{
  g_autoptr (GByteArray) attributes = g_byte_array_new ();
  const int n_cells = karst_sheet_count (sheet);

  for (; *text != '\0'; text += ATTRIBUTE_DIGITS + strspn (text + ATTRIBUTE_DIGITS, LINE_END " \t"))
    {
      if (!g_ascii_isxdigit (text[0]) || !g_ascii_isxdigit (text[1]))
        return karst_fail (error, KARST_ERROR_INVALID,
                           _ ("attribute %u is not two hexadecimal digits"), attributes->len + 1);
      g_byte_array_append (
          attributes,
          &(uint8_t){ g_ascii_xdigit_value (text[0]) << 4 | g_ascii_xdigit_value (text[1]) }, 1);
    }

  const int n_bands = (int) attributes->len / n_cells, n_spare = (int) attributes->len % n_cells;

  if (n_spare != 0 && (n_spare != PALETTE_SIZE || n_bands == 0))
    return karst_fail (error, KARST_ERROR_INVALID,
                       _ ("the picture has %d cells, and %u attributes"), n_cells, attributes->len);
  if (n_spare != 0)
    karst_import_note (import, _ ("The ULAplus palette was left out."));
  for (int i = 0; i < n_cells && n_bands > 0; i++)
    {
      const uint8_t *first =
          &attributes->data[i / sheet->columns * sheet->columns * n_bands + i % sheet->columns];

      karst_sheet_set_attribute (sheet, i, *first);
      for (size_t band = 1; band < (size_t) n_bands; band++)
        sheet->cells[i].clashes |= first[band * sheet->columns] != *first;
    }
  return TRUE;
}

static gboolean
read_zxp (KarstImport *import, GBytes *contents, GError **error)
{
  g_autofree char *text = karst_text_decode (contents, error);

  if (text == NULL)
    return FALSE;

  const char *first = next_line (g_strchug (text));
  const size_t width = strspn (first, "01");
  const char *line = first;
  int height = 0;

  /* An attribute has two digits, so more than that start a line of pixels. */
  for (; strspn (line, "01") > ATTRIBUTE_DIGITS; line = next_line (line), height++)
    if (strspn (line, "01") != width)
      return karst_fail (error, KARST_ERROR_INVALID,
                         _ ("line %d of the picture has %zu pixels, and the first has %zu"),
                         height + 1, strspn (line, "01"), width);

  g_autoptr (KarstSheet) sheet = karst_sheet_new ((int64_t) width, height, error);

  if (sheet == NULL)
    return FALSE;
  line = first;
  for (int y = 0; y < height; y++, line = next_line (line))
    for (size_t x = 0; x < width; x++)
      sheet->cells[y / 8 * sheet->columns + x / 8].lines[y % 8] |= (line[x] == '1') << (7 - x % 8);
  return read_attributes (import, line, sheet, error) && karst_sheet_import (import, sheet, error);
}

const KarstFormat karst_format_zxp = {
  .extension = "zxp",
  .title = N_ ("ZX-Paintbrush picture"),
  .flags = KARST_FORMAT_ORIGIN | KARST_FORMAT_PLACE | KARST_FORMAT_COLOURS,
  .import_parts = KARST_SHEET_PARTS | KARST_PARTS (SPRITES),
  .recognise = is_zxp,
  .read = read_zxp,
};
