/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/tiled/json.h"

#include <string.h>

#include "base/file.h"
#include "base/json.h"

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
karst_tiled_parse_json (GBytes *contents, GError **error)
{
  char *text = karst_text_decode (contents, error);

  if (text == NULL)
    return NULL;
  quote_data (text);

  g_autoptr (GBytes) quoted = g_bytes_new_take (text, strlen (text));

  return karst_json_parse (quoted, error);
}
