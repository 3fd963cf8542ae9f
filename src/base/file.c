/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/error.h"

void
karst_file_prefix_error (GError **error, const char *path)
{
  g_autofree char *name = g_filename_display_name (path);

  g_prefix_error (error, "%s: ", name);
}

static GBytes *
read_file (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GStatBuf info;

  if (g_stat (path, &info) != 0)
    g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (errno), g_strerror (errno));
  else if (!S_ISREG (info.st_mode))
    g_set_error (error, KARST_ERROR, KARST_ERROR_INVALID, _ ("this is not a regular file"));
  else if ((size_t) info.st_size > KARST_MAX_INPUT_BYTES)
    g_set_error (error, KARST_ERROR, KARST_ERROR_LIMIT, _ ("the file is over the limit of %d MiB"),
                 KARST_MAX_INPUT_MIB);
  else
    return g_file_load_bytes (file, NULL, NULL, error);
  return NULL;
}

GBytes *
karst_file_read (const char *path, GError **error)
{
  GBytes *bytes = read_file (path, error);

  if (bytes == NULL)
    karst_file_prefix_error (error, path);
  return bytes;
}

/* GIO's g_file_replace() is no use here: in a read-only folder it writes in place. */
static gboolean
write_file (const char *path, GBytes *contents, GError **error)
{
  char resolved[PATH_MAX];
  GStatBuf old = { .st_mode = 0666 };
  size_t size = 0;
  const char *data = g_bytes_get_data (contents, &size);

  if (realpath (path, resolved) != NULL && g_stat (resolved, &old) == 0)
    {
      if (!S_ISREG (old.st_mode))
        return karst_fail (error, KARST_ERROR_INVALID, _ ("this is not a regular file"));
      if (faccessat (AT_FDCWD, resolved, W_OK, AT_EACCESS) != 0)
        return karst_fail (error, KARST_ERROR_INVALID, _ ("the file is read-only"));
      path = resolved;
    }

  return g_file_set_contents_full (path, data, (gssize) size,
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                   (int) (old.st_mode & ACCESSPERMS), error);
}

gboolean
karst_file_write (const char *path, GBytes *contents, GError **error)
{
  if (write_file (path, contents, error))
    return TRUE;
  karst_file_prefix_error (error, path);
  return FALSE;
}

gboolean
karst_file_is_same (const char *path, const char *other)
{
  GStatBuf a;
  GStatBuf b;

  return g_stat (path, &a) == 0 && g_stat (other, &b) == 0 && a.st_dev == b.st_dev
         && a.st_ino == b.st_ino;
}

char *
karst_text_decode (GBytes *bytes, GError **error)
{
  static const char byte_order_mark[] = "\xEF\xBB\xBF";
  size_t size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  const char *end = NULL;

  if (size == 0)
    return g_strdup ("");

  if (!g_utf8_validate_len (data, size, &end))
    {
      int line = 1;

      for (const char *c = data; c < end; c++)
        line += *c == '\n';
      g_set_error (error, KARST_ERROR, KARST_ERROR_INVALID,
                   _ ("line %d: this is not UTF-8 text; save it as UTF-8"), line);
      return NULL;
    }

  const size_t mark = strlen (byte_order_mark);
  const size_t skip = size >= mark && memcmp (data, byte_order_mark, mark) == 0 ? mark : 0;

  return g_strndup (data + skip, size - skip);
}
