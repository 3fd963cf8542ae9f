/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A Spectrum's screen: a loading screen, or a picture to cut into tiles. */

#include <glib/gi18n.h>

#include "formats/export.h"
#include "formats/pictures/sheet-import.h"
#include "formats/raw/blob.h"
#include "machine/picture.h"

/* Games often keep a screen without its attributes. */
static bool
is_scr (GBytes *contents, const KarstImportOptions *options)
{
  const size_t size = g_bytes_get_size (contents);

  return (size == KARST_SCREEN_SIZE || size == KARST_SCREEN_PIXEL_SIZE) && options->width == 0;
}

static gboolean
read_scr (KarstImport *import, GBytes *contents, GError **error)
{
  const uint8_t *screen = g_bytes_get_data (contents, NULL);
  const bool has_colours = g_bytes_get_size (contents) == KARST_SCREEN_SIZE;
  g_autoptr (KarstSheet) sheet = karst_sheet_new (KARST_SCREEN_WIDTH, KARST_SCREEN_HEIGHT, NULL);

  for (int y = 0; y < KARST_SCREEN_HEIGHT; y++)
    for (int column = 0; column < sheet->columns; column++)
      {
        KarstSheetCell *cell = &sheet->cells[y / 8 * sheet->columns + column];

        cell->lines[y % 8] = screen[karst_screen_line_offset (y) + column];
        cell->attribute =
            has_colours ? screen[karst_screen_attribute_offset (y) + column] : KARST_BRIGHT_WHITE;
      }
  if (import->options.part != KARST_PART_SCREEN)
    return karst_sheet_import (import, sheet, error);
  if (!has_colours)
    karst_import_note (import, _ ("The screen has no attributes, so it is white on black."));
  karst_sheet_import_screen (import, sheet);
  return TRUE;
}

static GBytes *
write_scr (KarstExport *export, GError **error)
{
  return karst_blob_write (export->project, 0, KARST_PART_SCREEN);
}

const KarstFormat karst_format_scr = {
  .extension = "scr",
  .title = N_ ("Spectrum screen"),
  .flags = KARST_FORMAT_ORIGIN | KARST_FORMAT_PLACE,
  .export_parts = KARST_PARTS (SCREEN),
  .write = write_scr,
  .import_parts = KARST_SHEET_PARTS | KARST_PARTS (SCREEN),
  .recognise = is_scr,
  .read = read_scr,
};
