/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <glib/gi18n.h>
#include <string.h>

#include "base/json.h"
#include "formats/tiled/json.h"
#include "formats/tiled/read.h"
#include "formats/tiled/write.h"

static bool
is_tmj (GBytes *contents, const KarstImportOptions *options)
{
  return karst_format_starts_with (contents, "{")
         && memchr (g_bytes_get_data (contents, NULL), 0, g_bytes_get_size (contents)) == NULL
         && memchr (g_bytes_get_data (contents, NULL), '"', g_bytes_get_size (contents)) != NULL;
}

static gboolean
read_tmj (KarstImport *import, GBytes *contents, GError **error)
{
  g_autoptr (JsonNode) map = karst_tiled_parse_json (contents, error);

  return map != NULL && karst_tiled_read (import, map, error);
}

static GBytes *
write_tmj (KarstExport *export, GError **error)
{
  g_autoptr (JsonNode) map = karst_tiled_write (export, error);

  return map != NULL ? karst_json_print (map) : NULL;
}

const KarstFormat karst_format_tmj = {
  .extension = "tmj",
  .alias = "json",
  .title = N_ ("Tiled map as JSON"),
  .flags = KARST_FORMAT_ORIGIN | KARST_FORMAT_LAYERS | KARST_FORMAT_PLACE | KARST_FORMAT_COLOURS,
  .export_parts = KARST_PARTS (LEVEL) | KARST_PARTS (MAP),
  .write = write_tmj,
  .import_parts = KARST_TILED_PARTS,
  .recognise = is_tmj,
  .read = read_tmj,
};
