/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "base/number.h"

#include <glib/gi18n.h>

#include "base/error.h"

gboolean
karst_number_parse (const char *text, int min, int max, int *number, GError **error)
{
  const int prefix = text[0] == '$' ? 1 : g_ascii_strncasecmp (text, "0x", 2) == 0 ? 2 : 0;
  gint64 value = 0;

  if (!g_ascii_string_to_signed (text + prefix, prefix > 0 ? 16 : 10, min, max, &value, NULL))
    {
      g_autofree char *valid = g_utf8_make_valid (text, -1);

      return karst_fail (error, KARST_ERROR_INVALID, _ ("“%s” is not a whole number from %d to %d"),
                         valid, min, max);
    }

  *number = (int) value;
  return TRUE;
}
