/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A level as plain blocks of bytes, for other people's engines. docs/blobs.md gives the layouts.
 */

#pragma once

#include "formats/part.h"
#include "model/project.h"

/* Where the blob of the level at @index loads by default, or 0 if it has no such place. */
int karst_blob_address (KarstPart part, int index);

/* The size that the blob starting at @bytes has, going by its own counts. It is more than @size if
 * the blob is cut short. */
size_t karst_blob_size (KarstPart part, const uint8_t *bytes, size_t size);

/* The last blob that the level at @index needs. */
KarstPart karst_blob_find_last (const KarstProject *project, int index);

/* Here and below, an index is a level's, or for a screen its kind. @item may be NULL. */
int karst_blob_choose_index (KarstPart part, int level, const char *item);

GBytes *karst_blob_write (const KarstProject *project, int index, KarstPart part);

/* Whether it can be read. Most values are checked with the whole project, at the end of an import.
 */
gboolean karst_blob_check (KarstPart part, const uint8_t *bytes, size_t size, GError **error);
/* For blobs that have passed that check. One is for KARST_TILE_SET_PARTS, and one for the rest. */
void karst_blob_read_into_set (KarstTileSet *set, KarstPart part, const uint8_t *bytes);
gboolean karst_blob_read (KarstProject *project, int index, KarstPart part, const uint8_t *bytes,
                          GError **error);
