/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <limits.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/error.h"
#include "base/text.h"

void
karst_file_prefix_error (GError **error, const char *path)
{
  g_autofree char *name = g_filename_display_name (path);

  g_prefix_error (error, "%s: ", name);
}

static gboolean
fail_with_errno (GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (errno), g_strerror (errno));
  return FALSE;
}

static GBytes *
read_file (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GStatBuf info;

  if (g_stat (path, &info) != 0)
    fail_with_errno (error);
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

static gboolean
check_replaceable (const char *path, const GStatBuf *info, GError **error)
{
  if (!S_ISREG (info->st_mode))
    return karst_fail (error, KARST_ERROR_INVALID, _ ("this is not a regular file"));
  if (faccessat (AT_FDCWD, path, W_OK, AT_EACCESS) != 0)
    return karst_fail (error, KARST_ERROR_INVALID, _ ("the file is read-only"));
  return TRUE;
}

/* A new file has its writer's group, and a mode cut by the umask. Only root can give a file away,
 * and a group's rights are not passed on to another group. */
static void
restore_access (const char *path, const GStatBuf *old)
{
  if (chown (path, old->st_uid, old->st_gid) == 0 || chown (path, (uid_t) -1, old->st_gid) == 0)
    g_chmod (path, old->st_mode & ACCESSPERMS);
}

/* GIO's g_file_replace() is no use here: in a read-only folder it writes in place. */
static gboolean
set_contents (const char *path, GBytes *contents, mode_t mode, GError **error)
{
  return g_file_set_contents_full (
      path, g_bytes_get_data (contents, NULL), (gssize) g_bytes_get_size (contents),
      G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, (int) mode, error);
}

static gboolean
write_file (const char *path, GBytes *contents, GError **error)
{
  char resolved[PATH_MAX];
  GStatBuf old;

  if (realpath (path, resolved) == NULL || g_stat (resolved, &old) != 0)
    return set_contents (path, contents, DEFFILEMODE, error);
  if (!check_replaceable (resolved, &old, error)
      || !set_contents (resolved, contents, old.st_mode & ACCESSPERMS, error))
    return FALSE;
  restore_access (resolved, &old);
  return TRUE;
}

gboolean
karst_file_write (const char *path, GBytes *contents, GError **error)
{
  if (write_file (path, contents, error))
    return TRUE;
  karst_file_prefix_error (error, path);
  return FALSE;
}

static bool
is_same_inode (const GStatBuf *a, const GStatBuf *b)
{
  return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

gboolean
karst_file_is_same (const char *path, const char *other)
{
  GStatBuf a;
  GStatBuf b;

  return g_stat (path, &a) == 0 && g_stat (other, &b) == 0 && is_same_inode (&a, &b);
}

gboolean
karst_file_differs (const char *path, GBytes *contents)
{
  g_autofree char *there = NULL;
  size_t size = g_bytes_get_size (contents);
  GStatBuf info;

  if (g_stat (path, &info) != 0 || !S_ISREG (info.st_mode))
    return FALSE;
  if ((size_t) info.st_size != size || !g_file_get_contents (path, &there, &size, NULL))
    return TRUE;

  g_autoptr (GBytes) bytes = g_bytes_new_static (there, size);

  return !g_bytes_equal (bytes, contents);
}

struct KarstFileLock
{
  int descriptor;
};

/* Whoever held the lock meanwhile may have put a new file at @path, and then that is the one to
 * lock. */
static gboolean
take_lock (KarstFileLock *lock, const char *path, GError **error)
{
  for (GStatBuf named, held; g_stat (path, &named) == 0;)
    {
      if (lock->descriptor >= 0)
        {
          if (fstat (lock->descriptor, &held) == 0 && is_same_inode (&named, &held))
            return TRUE;
          close (lock->descriptor);
          lock->descriptor = -1;
        }
      if (!check_replaceable (path, &named, error))
        return FALSE;
      lock->descriptor = g_open (path, O_RDWR | O_CLOEXEC, 0);
      if (lock->descriptor < 0)
        break;
      /* A file system without locks must still be usable. */
      if (flock (lock->descriptor, LOCK_EX) != 0)
        return TRUE;
    }
  return fail_with_errno (error);
}

KarstFileLock *
karst_file_lock (const char *path, GError **error)
{
  g_autoptr (KarstFileLock) lock = g_new (KarstFileLock, 1);

  lock->descriptor = -1;
  if (take_lock (lock, path, error))
    return g_steal_pointer (&lock);
  karst_file_prefix_error (error, path);
  return NULL;
}

void
karst_file_unlock (KarstFileLock *lock)
{
  if (lock->descriptor >= 0)
    close (lock->descriptor);
  g_free (lock);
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
      g_set_error (error, KARST_ERROR, KARST_ERROR_INVALID,
                   _ ("line %d: this is not UTF-8 text; save it as UTF-8"),
                   karst_text_line_at (data, end));
      return NULL;
    }

  const size_t mark = strlen (byte_order_mark);
  const size_t skip = size >= mark && memcmp (data, byte_order_mark, mark) == 0 ? mark : 0;

  return g_strndup (data + skip, size - skip);
}
