/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Compression for the engine, which src/z80/unpack.s undoes. */

#pragma once

#include <glib.h>

#include "rules/cave.h"

/* Appends @data, packed, to @to. Recent results are remembered, so after an edit only what has
 * changed is packed again. Any thread may call this. */
void karst_squeeze (GByteArray *to, const void *data, size_t size);

/* The same for the map of @cave, which unpack_map() undoes. */
void karst_squeeze_cave (GByteArray *to, const Cave *cave);

/* How many calls so far could not be answered from memory. */
guint karst_squeeze_get_count (void);
