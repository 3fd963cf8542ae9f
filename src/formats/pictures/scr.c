/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A Spectrum's screen: a loading screen, or a picture to cut into tiles. */

#include <glib/gi18n.h>
#include <string.h>

#include "formats/export.h"
#include "formats/pictures/sheet-import.h"
#include "machine/picture.h"

/* Games often keep a screen without its attributes. */
static bool
is_scr (GBytes *contents, const KarstImportOptions *options)
{
  const size_t size = g_bytes_get_size (contents);

  return (size == KARST_SCREEN_SIZE || size == KARST_SCREEN_PIXEL_SIZE) && options->width == 0;
}

static void
take_screen (KarstImport *import, const uint8_t *bytes, size_t size)
{
  uint8_t screen[KARST_SCREEN_SIZE];

  memset (screen, KARST_BRIGHT_WHITE, sizeof screen);
  memcpy (screen, bytes, size);
  if (size < sizeof screen)
    karst_import_note (import, _ ("The screen has no attributes, so it is white on black."));
  karst_import_set_screen (import, screen);
}

static gboolean
read_scr (KarstImport *import, GBytes *contents, GError **error)
{
  size_t size;
  const uint8_t *screen = g_bytes_get_data (contents, &size);

  if (import->options.part == KARST_PART_SCREEN)
    {
      take_screen (import, screen, size);
      return TRUE;
    }

  g_autoptr (KarstSheet) sheet = karst_sheet_new (KARST_SCREEN_WIDTH, KARST_SCREEN_HEIGHT, NULL);

  for (int i = 0; i < karst_sheet_count (sheet); i++)
    {
      const int column = i % sheet->columns, top = i / sheet->columns * KARST_TILE_SIZE;

      for (int y = 0; y < KARST_TILE_SIZE; y++)
        sheet->cells[i].lines[y] = screen[karst_screen_line_offset (top + y) + column];
      if (size == KARST_SCREEN_SIZE)
        karst_sheet_set_attribute (sheet, i, screen[karst_screen_attribute_offset (top) + column]);
    }
  return karst_sheet_import (import, sheet, error);
}

static GBytes *
write_scr (KarstExport *export, GError **error)
{
  return g_bytes_new (karst_export_get_screen (export)->bytes, KARST_SCREEN_SIZE);
}

const KarstFormat karst_format_scr = {
  .extension = "scr",
  .title = N_ ("Spectrum screen"),
  .flags = KARST_FORMAT_ORIGIN | KARST_FORMAT_PLACE | KARST_FORMAT_COLOURS,
  .export_parts = KARST_PARTS (SCREEN),
  .write = write_scr,
  .import_parts = KARST_SHEET_PARTS | KARST_PARTS (SCREEN),
  .recognise = is_scr,
  .read = read_scr,
};
