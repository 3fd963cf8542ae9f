/* SPDX-License-Identifier: GPL-2.0-or-later */

/* SevenUp. After the header, each frame is its cells, row after row, as 8 lines and an attribute;
 * a masked frame then has 8 more bytes for each cell. The frames are read one below another. */

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "formats/pictures/sheet.h"

#define HEADER_SIZE 14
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

static gboolean
read_sev (KarstImport *import, GBytes *contents, GError **error)
{
  size_t size;
  const uint8_t *bytes = g_bytes_get_data (contents, &size);
  const bool masked = bytes[AT_VERSION] != 0 && word_at (bytes, AT_KIND) == MASKED;
  const int n_frames = bytes[AT_VERSION] != 0 ? word_at (bytes, AT_LAST_FRAME) + 1 : 1;
  const int64_t columns = (word_at (bytes, AT_WIDTH) + 7) / 8;
  const int64_t rows = (word_at (bytes, AT_HEIGHT) + 7) / 8;
  g_autoptr (KarstSheet) sheet = karst_sheet_new (8 * columns, 8 * rows * n_frames, error);
  const size_t n_cells = columns * rows;
  const size_t frame_size = n_cells * (KARST_TILE_SIZE + 1 + (masked ? KARST_TILE_SIZE : 0));

  if (sheet == NULL)
    return FALSE;
  if (size < HEADER_SIZE + n_frames * frame_size)
    return karst_fail (error, KARST_ERROR_INVALID,
                       _ ("the file is cut short: it has %zu bytes, and its header calls for %zu"),
                       size, HEADER_SIZE + n_frames * frame_size);
  for (size_t i = 0; i < n_frames * n_cells; i++)
    memcpy (sheet->cells[i],
            bytes + HEADER_SIZE + i / n_cells * frame_size + i % n_cells * (KARST_TILE_SIZE + 1),
            KARST_TILE_SIZE);
  karst_import_note (import, masked ? _ ("Colours and masks were left out.")
                                    : _ ("Colours were left out."));
  return karst_sheet_import (import, sheet, error);
}

const KarstFormat karst_format_sev = {
  .extension = "sev",
  .title = N_ ("SevenUp picture"),
  .flags = KARST_FORMAT_ORIGIN,
  .import_parts = KARST_PARTS (MAP) | KARST_PARTS (TILES),
  .recognise = is_sev,
  .read = read_sev,
};
