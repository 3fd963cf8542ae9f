/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/tiled/companion.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/file.h"
#include "formats/tiled/json.h"
#include "formats/tiled/xml.h"

static char *
locate (const char *folder, const char *name)
{
  g_autofree char *slashed = g_strdelimit (g_strdup (name), "\\", '/');

  return g_path_is_absolute (slashed) ? g_steal_pointer (&slashed)
                                      : g_build_filename (folder, slashed, NULL);
}

GBytes *
karst_tiled_read_companion (KarstImport *import, const char *folder, const char *name,
                            GError **error)
{
  if (folder == NULL)
    {
      g_set_error (error, KARST_ERROR, KARST_ERROR_INVALID, _ ("%s: its folder is not known"),
                   name);
      return NULL;
    }

  g_autofree char *path = locate (folder, name);
  GError *fault = NULL;
  GBytes *bytes = karst_file_read (path, &fault);

  if (bytes == NULL && import->companion_error == NULL)
    import->companion_error = g_error_copy (fault);
  if (bytes == NULL)
    g_propagate_error (error, fault);
  return bytes;
}

JsonNode *
karst_tiled_parse_companion (KarstImport *import, const char *folder, const char *name,
                             char **own_folder, GError **error)
{
  g_autoptr (GBytes) file = karst_tiled_read_companion (import, folder, name, error);

  if (file == NULL)
    return NULL;

  g_autofree char *path = locate (folder, name);

  *own_folder = g_path_get_dirname (path);
  return karst_format_starts_with (file, "{") ? karst_tiled_parse_json (file, error)
                                              : karst_tiled_parse_xml (file, error);
}
