/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Importing blobs that come one after another. Those of a tile set that come with a map are that
 * map's own, and only those that it uses are taken. By themselves, they replace the bank's. */

#pragma once

#include "formats/import.h"

/* Start with all but the import as zeros. */
typedef struct
{
  KarstImport *import;
  const uint8_t *held[KARST_N_PARTS]; /* those of a tile set, until the maps are known */
  bool has_map[KARST_MAX_LEVELS];
} KarstBlobReader;

/* Into the level that the import's options name. @bytes must last until the reader finishes. */
gboolean karst_blob_reader_add (KarstBlobReader *reader, KarstPart part, const uint8_t *bytes,
                                size_t size, GError **error);
/* On a tape of several whole levels, each has the tiles that follow its map. So this comes before
 * each map, and before the import's options name that map's level. */
gboolean karst_blob_reader_start_map (KarstBlobReader *reader, GError **error);
gboolean karst_blob_reader_finish (KarstBlobReader *reader, GError **error);
