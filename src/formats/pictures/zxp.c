/* SPDX-License-Identifier: GPL-2.0-or-later */

/* ZX-Paintbrush: a title, then lines of 0 and 1, then attributes, with empty lines between. */

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "formats/pictures/sheet-import.h"

#define LINE_END "\r\n"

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
  for (; strspn (line, "01") > 2; line = next_line (line), height++)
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
  karst_import_note (import, _ ("Colours were left out."));
  return karst_sheet_import (import, sheet, error);
}

const KarstFormat karst_format_zxp = {
  .extension = "zxp",
  .title = N_ ("ZX-Paintbrush picture"),
  .flags = KARST_FORMAT_ORIGIN | KARST_FORMAT_PLACE,
  .import_parts = KARST_SHEET_PARTS | KARST_PARTS (SPRITES),
  .recognise = is_zxp,
  .read = read_zxp,
};
