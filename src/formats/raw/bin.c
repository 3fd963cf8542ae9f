/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Raw bytes: a blob, or a level's blobs one after another. */

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "formats/export.h"
#include "formats/pictures/sheet-import.h"
#include "formats/raw/blob-reader.h"
#include "formats/raw/blob.h"
#include "render/teletext.h"

static GBytes *
write_bin (KarstExport *export, GError **error)
{
  const KarstProject *project = export->project;
  g_autoptr (GByteArray) file = g_byte_array_new ();

  if (export->options.part == KARST_PART_TELETEXT)
    {
      g_autofree KarstShaft *shaft = karst_shaft_new (
          &project->levels[export->options.level],
          karst_art_tile_set (&project->art, &project->levels[export->options.level]), false);

      return g_bytes_new (shaft->copies[0], shaft->stride * shaft->n_rows);
    }
  if (!karst_export_add_blocks (export, error))
    return NULL;
  for (guint i = 0; i < export->blocks->len; i++)
    {
      GBytes *bytes = ((KarstExportBlock *) export->blocks->pdata[i])->bytes;

      g_byte_array_append (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
    }
  return g_byte_array_free_to_bytes (g_steal_pointer (&file));
}

/* Files that people mistake for raw ones. */
static gboolean
check_is_raw (const uint8_t *bytes, size_t size, GError **error)
{
  static const struct
  {
    size_t offset;
    const char *mark;
    const char *cause;
  } others[] = {
    { 8, "FMAP", N_ ("this is Mappy’s own .fmp format, not a raw map; export a .map from Mappy") },
    { 8, "WAVE", N_ ("this is sound, which Karst does not read; convert it to .tzx") },
    { 0, "PK\3\4", N_ ("this is a ZIP archive or a spreadsheet; unpack it, or save it as CSV") },
    { 0, "\x1F\x8B\x08", N_ ("this is compressed with gzip; unpack it first") },
    { 0, "GIF8", N_ ("this is a picture that Karst does not read; save it as PNG") },
    { 0, "\xFF\xD8\xFF\xE0", N_ ("this is a picture that Karst does not read; save it as PNG") },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (others); i++)
    if (size >= others[i].offset + strlen (others[i].mark)
        && memcmp (bytes + others[i].offset, others[i].mark, strlen (others[i].mark)) == 0)
      return karst_fail (error, KARST_ERROR_UNSUPPORTED, "%s", _ (others[i].cause));
  if (size == 0)
    return karst_fail (error, KARST_ERROR_INVALID, _ ("the file is empty"));
  return TRUE;
}

static gboolean
read_map (KarstImport *import, const uint8_t *bytes, size_t size, GError **error)
{
  const int width = import->options.width != 0 ? import->options.width : KARST_COLUMNS;
  KarstLevel *level = karst_import_get_level (import);
  KarstCell cell;
  int outside = 0;

  if (import->options.width == 0 && size != sizeof level->map)
    return karst_fail (error, KARST_ERROR_INVALID,
                       _ ("a 256×16 map has 4096 bytes, and this has %zu; give the map’s width"),
                       size);
  if (size % width != 0)
    return karst_fail (error, KARST_ERROR_INVALID,
                       _ ("%zu bytes are not a whole number of rows of %d; check the width"), size,
                       width);
  if (!karst_import_check_size (width, (int64_t) (size / width), error))
    return FALSE;
  for (int i = 0; i < (int) size; i++)
    if (karst_import_place (import, i % width, i / width, &cell))
      level->map[cell.row][cell.column] = bytes[i];
    else
      outside++;
  karst_import_note_outside (import, outside);
  import->parts |= KARST_PARTS (MAP);
  return TRUE;
}

static gboolean
read_tiles (KarstImport *import, const uint8_t *bytes, size_t size, GError **error)
{
  if (size % KARST_TILE_SIZE != 0 || size / KARST_TILE_SIZE > KARST_TILES)
    return karst_fail (error, KARST_ERROR_INVALID,
                       _ ("a tile bank is up to 256 tiles of 8 bytes, and this has %zu bytes"),
                       size);

  g_autoptr (KarstSheet) sheet = karst_sheet_new ((int64_t) size, KARST_TILE_SIZE, NULL);

  for (size_t i = 0; i < size; i++)
    sheet->cells[i / KARST_TILE_SIZE].lines[i % KARST_TILE_SIZE] = bytes[i];
  return karst_sheet_import (import, sheet, error);
}

static gboolean
read_blobs (KarstImport *import, KarstPart first, KarstPart last, const uint8_t *bytes, size_t size,
            GError **error)
{
  KarstBlobReader reader = { .import = import };

  for (KarstPart part = first; part <= last && (size > 0 || part <= KARST_LAST_USUAL_BLOB); part++)
    {
      const size_t length = part == last ? size : MIN (size, karst_blob_size (part, bytes, size));

      if (!karst_blob_reader_add (&reader, part, bytes, length, error))
        return FALSE;
      bytes += length;
      size -= length;
    }
  return karst_blob_reader_finish (&reader, error);
}

static gboolean
read_bin (KarstImport *import, GBytes *contents, GError **error)
{
  size_t size;
  const uint8_t *bytes = g_bytes_get_data (contents, &size);

  if (!check_is_raw (bytes, size, error))
    return FALSE;
  switch (import->options.part)
    {
    case KARST_PART_AUTO:
      return karst_fail (error, KARST_ERROR_INVALID,
                         _ ("the file has no header that Karst knows; if it is raw bytes, say "
                            "which part it is, such as “map” or “tiles”"));
    case KARST_PART_MAP:
      return read_map (import, bytes, size, error);
    case KARST_PART_TILES:
      return read_tiles (import, bytes, size, error);
    case KARST_PART_LEVEL:
      return read_blobs (import, KARST_FIRST_BLOB, KARST_LAST_BLOB, bytes, size, error);
    default:
      return read_blobs (import, import->options.part, import->options.part, bytes, size, error);
    }
}

const KarstFormat karst_format_bin = {
  .extension = "bin",
  .alias = "map",
  .title = N_ ("Raw bytes"),
  .flags = KARST_FORMAT_WIDTH | KARST_FORMAT_ORIGIN | KARST_FORMAT_PLACE,
  .export_parts =
      KARST_PARTS (LEVEL) | KARST_BLOB_PARTS | KARST_PARTS (TELETEXT) | KARST_PARTS (RULES),
  .write = write_bin,
  .import_parts = KARST_PARTS (LEVEL) | KARST_BLOB_PARTS | KARST_PARTS (SCREEN),
  .read = read_bin,
};
