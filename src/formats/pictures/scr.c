/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A Spectrum's screen: a loading screen, or a picture to cut into tiles. */

#include <glib/gi18n.h>

#include "formats/export.h"
#include "formats/pictures/sheet.h"
#include "formats/raw/blob.h"
#include "machine/picture.h"

static bool
is_scr (GBytes *contents, const KarstImportOptions *options)
{
  return g_bytes_get_size (contents) == KARST_SCREEN_SIZE && options->width == 0;
}

static gboolean
read_scr (KarstImport *import, GBytes *contents, GError **error)
{
  const uint8_t *screen = g_bytes_get_data (contents, NULL);
  g_autoptr (KarstSheet) sheet = karst_sheet_new (KARST_SCREEN_WIDTH, KARST_SCREEN_HEIGHT, NULL);

  if (import->options.part == KARST_PART_SCREEN)
    return karst_import_blob (import, KARST_PART_SCREEN, screen, KARST_SCREEN_SIZE, error);
  for (int y = 0; y < KARST_SCREEN_HEIGHT; y++)
    for (int column = 0; column < sheet->columns; column++)
      sheet->cells[y / 8 * sheet->columns + column][y % 8] =
          screen[karst_screen_line_offset (y) + column];
  return karst_sheet_import (import, sheet, error);
}

static GBytes *
write_scr (KarstExport *export, GError **error)
{
  return karst_blob_write (export->project, 0, KARST_PART_SCREEN);
}

const KarstFormat karst_format_scr = {
  .extension = "scr",
  .title = N_ ("Spectrum screen"),
  .flags = KARST_FORMAT_ORIGIN,
  .export_parts = KARST_PARTS (SCREEN),
  .write = write_scr,
  .import_parts = KARST_PARTS (MAP) | KARST_PARTS (TILES) | KARST_PARTS (SCREEN),
  .recognise = is_scr,
  .read = read_scr,
};
