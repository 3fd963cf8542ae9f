/* SPDX-License-Identifier: GPL-2.0-or-later */

/* SevenUp. After the header, each frame is its cells, row after row, as 8 lines and an attribute;
 * a masked frame then has 8 more bytes for each cell. The frames are read side by side for a
 * sprite, and else one below another. */

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "formats/pictures/sheet-import.h"

#define HEADER_SIZE 14
#define CELL_SIZE   (KARST_TILE_SIZE + 1)
#define MASKED      2

enum
{
  AT_VERSION = 5,
  AT_KIND = 6,
  AT_LAST_FRAME = 8,
  AT_WIDTH = 10,
  AT_HEIGHT = 12,
};

static bool
is_sev (GBytes *contents, const KarstImportOptions *options)
{
  return g_bytes_get_size (contents) >= HEADER_SIZE
         && memcmp (g_bytes_get_data (contents, NULL), "Sev", 4) == 0;
}

static int
word_at (const uint8_t *bytes, int offset)
{
  return bytes[offset] | bytes[offset + 1] << 8;
}

/* @corner is the index in @sheet of the frame's top left cell. */
static void
read_frame (const uint8_t *in, int columns, int rows, KarstSheet *sheet, int corner)
{
  for (int y = 0; y < rows; y++)
    for (int x = 0; x < columns; x++, in += CELL_SIZE)
      {
        const int index = corner + y * sheet->columns + x;

        memcpy (sheet->cells[index].lines, in, KARST_TILE_SIZE);
        karst_sheet_set_attribute (sheet, index, in[KARST_TILE_SIZE]);
      }
}

static gboolean
read_sev (KarstImport *import, GBytes *contents, GError **error)
{
  size_t size;
  const uint8_t *bytes = g_bytes_get_data (contents, &size);
  const bool masked = bytes[AT_VERSION] != 0 && word_at (bytes, AT_KIND) == MASKED;
  const int n_frames = bytes[AT_VERSION] != 0 ? word_at (bytes, AT_LAST_FRAME) + 1 : 1;
  const int64_t columns = (word_at (bytes, AT_WIDTH) + 7) / 8;
  const int64_t rows = (word_at (bytes, AT_HEIGHT) + 7) / 8;
  const bool is_sprite = import->options.part == KARST_PART_SPRITES;
  g_autoptr (KarstSheet) sheet =
      karst_sheet_new (KARST_TILE_SIZE * columns * (is_sprite ? n_frames : 1),
                       KARST_TILE_SIZE * rows * (is_sprite ? 1 : n_frames), error);
  const size_t n_cells = columns * rows;
  const size_t frame_size = n_cells * (CELL_SIZE + (masked ? KARST_TILE_SIZE : 0));

  if (sheet == NULL)
    return FALSE;
  if (size < HEADER_SIZE + n_frames * frame_size)
    return karst_fail (error, KARST_ERROR_INVALID,
                       _ ("the file is cut short: it has %zu bytes, and its header calls for %zu"),
                       size, HEADER_SIZE + n_frames * frame_size);
  for (int i = 0; i < n_frames; i++)
    read_frame (bytes + HEADER_SIZE + i * frame_size, (int) columns, (int) rows, sheet,
                i * (int) (is_sprite ? columns : columns * rows));
  if (masked)
    karst_import_note (import, _ ("Masks were left out."));
  return karst_sheet_import (import, sheet, error);
}

const KarstFormat karst_format_sev = {
  .extension = "sev",
  .title = N_ ("SevenUp picture"),
  .flags = KARST_FORMAT_ORIGIN | KARST_FORMAT_PLACE | KARST_FORMAT_COLOURS,
  .import_parts = KARST_SHEET_PARTS | KARST_PARTS (SPRITES),
  .recognise = is_sev,
  .read = read_sev,
};
