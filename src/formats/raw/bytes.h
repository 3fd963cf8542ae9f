/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What the writers and readers of blobs share. */

#pragma once

#include <glib.h>

#define KARST_APPEND(to, ...)                                                                      \
  g_byte_array_append (to, (const uint8_t[]){ __VA_ARGS__ },                                       \
                       sizeof ((const uint8_t[]){ __VA_ARGS__ }))

/* @offset is that of the count in its blob. */
gboolean karst_blob_check_count (int count, int limit, size_t offset, GError **error);
