/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <glib/gi18n.h>

#include "formats/tiled/read.h"
#include "formats/tiled/write.h"
#include "formats/tiled/xml.h"

static bool
is_tmx (GBytes *contents, const KarstImportOptions *options)
{
  return karst_format_starts_with (contents, "<?xml") || karst_format_starts_with (contents, "<map")
         || karst_format_starts_with (contents, "<tileset")
         || karst_format_starts_with (contents, "<!--")
         || karst_format_starts_with (contents, "<!DOCTYPE");
}

static gboolean
read_tmx (KarstImport *import, GBytes *contents, GError **error)
{
  g_autoptr (JsonNode) map = karst_tiled_parse_xml (contents, error);

  return map != NULL && karst_tiled_read (import, map, error);
}

static GBytes *
write_tmx (KarstExport *export, GError **error)
{
  g_autoptr (JsonNode) map = karst_tiled_write (export, error);

  return map != NULL ? karst_tiled_print_xml (map) : NULL;
}

const KarstFormat karst_format_tmx = {
  .extension = "tmx",
  .title = N_ ("Tiled map"),
  .flags = KARST_FORMAT_ORIGIN | KARST_FORMAT_LAYERS | KARST_FORMAT_PLACE | KARST_FORMAT_COLOURS,
  .export_parts = KARST_PARTS (LEVEL) | KARST_PARTS (MAP),
  .write = write_tmx,
  .import_parts = KARST_TILED_PARTS,
  .recognise = is_tmx,
  .read = read_tmx,
};
