/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/format.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"

/* Where two recognise a file, the earlier has it. */
const KarstFormat *const karst_formats[] = {
  &karst_format_psg,    &karst_format_pt3, &karst_format_play, &karst_format_tap,
  &karst_format_tzx,    &karst_format_pzx, &karst_format_wav,  &karst_format_png,
  &karst_format_ch8,    &karst_format_sev, &karst_format_zxp,  &karst_format_tmx,
  &karst_format_tmj,    &karst_format_csv, &karst_format_scr,  &karst_format_szx,
  &karst_format_z80,    &karst_format_sna, &karst_format_bin,  &karst_format_asm,
  &karst_format_header, &karst_format_m7,  &karst_format_ssd,  NULL,
};

const KarstFormat *
karst_format_for_export (const char *path, GError **error)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autoptr (GString) known = g_string_new (NULL);
  const char *dot = strrchr (name, '.');

  for (const KarstFormat *const *format = karst_formats; *format != NULL; format++)
    {
      if ((*format)->write == NULL)
        continue;
      if (dot != NULL
          && (g_ascii_strcasecmp (dot + 1, (*format)->extension) == 0
              || ((*format)->alias != NULL && g_ascii_strcasecmp (dot + 1, (*format)->alias) == 0)))
        return *format;
      g_string_append_printf (known, " .%s", (*format)->extension);
    }
  g_set_error (error, KARST_ERROR, KARST_ERROR_USAGE, _ ("the name must end in one of%s"),
               known->str);
  return NULL;
}

const KarstFormat *
karst_format_for_import (GBytes *contents, const KarstImportOptions *options)
{
  for (const KarstFormat *const *format = karst_formats; *format != NULL; format++)
    if ((*format)->recognise != NULL && (*format)->recognise (contents, options))
      return *format;
  return &karst_format_bin;
}

bool
karst_format_starts_with (GBytes *contents, const char *prefix)
{
  size_t size;
  const char *text = g_bytes_get_data (contents, &size);
  size_t at = size >= 3 && memcmp (text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;

  while (at < size && g_ascii_isspace (text[at]))
    at++;
  return size - at >= strlen (prefix) && memcmp (text + at, prefix, strlen (prefix)) == 0;
}
