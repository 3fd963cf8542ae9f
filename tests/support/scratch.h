/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A temporary folder for a test's files, and for running programs in. A fault fails the test. */

#pragma once

#include <gio/gio.h>

typedef struct
{
  char *folder;
  char *out; /* the standard output of the latest program */
  char *err; /* and its standard error */
  GStringChunk *paths;
} Scratch;

Scratch *scratch_new (void);
/* Deletes the folder too. */
void scratch_free (Scratch *scratch);

/* The full path of @name, which lasts as long as @scratch. */
const char *scratch_path (Scratch *scratch, const char *name);
/* With @size -1, @data is a string. Gives the file's full path. */
const char *scratch_write (Scratch *scratch, const char *name, const void *data, gssize size);
GBytes *scratch_read (Scratch *scratch, const char *name);

/* Runs a program in the folder, and gives its exit status. "karst-cli" is the one just built. */
int scratch_runv (Scratch *scratch, const char *const *argv);
#define scratch_run(scratch, ...) scratch_runv (scratch, (const char *const[]){ __VA_ARGS__, NULL })

/* Runs lines of bash that stop at the first failure, and fails the test unless the status is
 * @status. */
void scratch_shell (Scratch *scratch, int status, const char *script);

/* Fails, showing both, unless @text holds @part. */
void assert_contains (const char *text, const char *part);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Scratch, scratch_free)
