/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Importing blobs that come one after another. Tiles and behaviours that come with a map are that
 * map's own, and only those that it uses are taken. By themselves, they replace the bank's. */

#pragma once

#include "formats/import.h"

/* Start with all but the import as zeros. */
typedef struct
{
  KarstImport *import;
  const uint8_t *tiles; /* held back until the maps are known */
  const uint8_t *behaviours;
  bool has_map[KARST_MAX_LEVELS];
} KarstBlobReader;

/* Into the level that the import's options name. @bytes must last until the reader finishes. */
gboolean karst_blob_reader_add (KarstBlobReader *reader, KarstPart part, const uint8_t *bytes,
                                size_t size, GError **error);
gboolean karst_blob_reader_finish (KarstBlobReader *reader, GError **error);
