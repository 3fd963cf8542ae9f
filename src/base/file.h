/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Whole files in and out. Every input and output of Karst passes through here, and each error
 * starts with the file's name. */

#pragma once

#include <gio/gio.h>

#define KARST_MAX_INPUT_MIB   16
#define KARST_MAX_INPUT_BYTES ((size_t) KARST_MAX_INPUT_MIB << 20)

/* Reads a regular file of at most KARST_MAX_INPUT_BYTES. */
GBytes *karst_file_read (const char *path, GError **error);

/* Replaces a file atomically: after a failure or a crash it is the old file or the new one.
 * A symbolic link is followed, mode and group are kept, and a read-only file is refused. */
gboolean karst_file_write (const char *path, GBytes *contents, GError **error);

/* Waits until no other process holds the lock of an existing file, and takes it. Whoever reads a
 * file in order to replace it holds the lock from before the one until after the other. */
typedef struct KarstFileLock KarstFileLock;

KarstFileLock *karst_file_lock (const char *path, GError **error);
void karst_file_unlock (KarstFileLock *lock);

/* Whether there is a file at @path that holds anything but @contents. */
gboolean karst_file_differs (const char *path, GBytes *contents);

/* Whether both paths lead to one existing file, through whatever links. */
gboolean karst_file_is_same (const char *path, const char *other);

/* Puts "PATH: " in front of @error's message. */
void karst_file_prefix_error (GError **error, const char *path);

/* The bytes as UTF-8 text, without a byte order mark. */
char *karst_text_decode (GBytes *bytes, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstFileLock, karst_file_unlock)
