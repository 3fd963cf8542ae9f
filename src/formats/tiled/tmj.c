/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <glib/gi18n.h>
#include <string.h>

#include "base/file.h"
#include "formats/tiled/tiled.h"

#define SPACE " \t\r\n"

/* Turns each "data": [1, 2] into "data": "1, 2", since a node for each cell of a big map would take
 * a hundred times the file's size. */
static void
quote_data (char *text)
{
  while ((text = strstr (text, "\"data\"")) != NULL)
    {
      text += strlen ("\"data\"");
      text += strspn (text, SPACE ":");

      char *end = *text == '[' ? text + 1 + strspn (text + 1, SPACE "0123456789,") : text;

      if (*end != ']')
        continue;
      for (*text++ = *end = '"'; text < end; text++)
        *text = g_ascii_isspace (*text) ? ' ' : *text;
    }
}

JsonNode *
karst_tmj_parse (GBytes *contents, GError **error)
{
  char *text = karst_text_decode (contents, error);

  if (text == NULL)
    return NULL;
  quote_data (text);

  g_autoptr (GBytes) quoted = g_bytes_new_take (text, strlen (text));

  return karst_json_parse (quoted, error);
}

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
  g_autoptr (JsonNode) map = karst_tmj_parse (contents, error);

  return map != NULL && karst_tiled_import (import, map, error);
}

static GBytes *
write_tmj (KarstExport *export, GError **error)
{
  g_autoptr (JsonNode) map = karst_tiled_export (export, error);

  return map != NULL ? karst_json_print (map) : NULL;
}

const KarstFormat karst_format_tmj = {
  .extension = "tmj",
  .alias = "json",
  .title = N_ ("Tiled map as JSON"),
  .flags = KARST_FORMAT_ORIGIN | KARST_FORMAT_LAYERS,
  .export_parts = KARST_PARTS (LEVEL) | KARST_PARTS (MAP),
  .write = write_tmj,
  .import_parts = KARST_TILED_PARTS,
  .recognise = is_tmj,
  .read = read_tmj,
};
