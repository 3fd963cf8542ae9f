/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "support/scratch.h"

#include <string.h>
#include <sys/wait.h>

Scratch *
scratch_new (void)
{
  Scratch *scratch = g_new0 (Scratch, 1);
  g_autoptr (GError) error = NULL;

  scratch->folder = g_dir_make_tmp ("karst-XXXXXX", &error);
  g_assert_no_error (error);
  scratch->paths = g_string_chunk_new (256);
  return scratch;
}

void
scratch_free (Scratch *scratch)
{
  g_assert_cmpint (scratch_run (scratch, "rm", "-rf", scratch->folder), ==, 0);
  g_string_chunk_free (scratch->paths);
  g_free (scratch->folder);
  g_free (scratch->out);
  g_free (scratch->err);
  g_free (scratch);
}

const char *
scratch_path (Scratch *scratch, const char *name)
{
  g_autofree char *path = g_build_filename (scratch->folder, name, NULL);

  return g_string_chunk_insert_const (scratch->paths, path);
}

const char *
scratch_write (Scratch *scratch, const char *name, const void *data, gssize size)
{
  const char *path = scratch_path (scratch, name);
  g_autoptr (GError) error = NULL;

  g_file_set_contents_full (path, data, size, G_FILE_SET_CONTENTS_CONSISTENT, 0666, &error);
  g_assert_no_error (error);
  return path;
}

GBytes *
scratch_read (Scratch *scratch, const char *name)
{
  g_autoptr (GError) error = NULL;
  char *data = NULL;
  size_t size = 0;

  g_file_get_contents (scratch_path (scratch, name), &data, &size, &error);
  g_assert_no_error (error);
  return g_bytes_new_take (data, size);
}

int
scratch_runv (Scratch *scratch, const char *const *argv)
{
  g_autoptr (GError) error = NULL;
  char *out = NULL;
  char *err = NULL;
  int status = 0;

  g_spawn_sync (scratch->folder, (GStrv) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &out, &err,
                &status, &error);
  g_assert_no_error (error);
  if (!WIFEXITED (status))
    g_error ("%s was killed by signal %d:\n%s", argv[0], WTERMSIG (status), err);

  g_free (scratch->out);
  g_free (scratch->err);
  scratch->out = out;
  scratch->err = err;
  return WEXITSTATUS (status);
}

void
assert_contains (const char *text, const char *part)
{
  if (strstr (text, part) == NULL)
    g_error ("“%s” is not in “%s”", part, text);
}

void
scratch_shell (Scratch *scratch, int status, const char *script)
{
  const int got = scratch_run (scratch, "bash", "-euo", "pipefail", "-c", script);

  if (got != status)
    g_error ("status %d, not %d, from:\n%s\n%s%s", got, status, script, scratch->out, scratch->err);
}
