/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The blob “things”: the objects that the blob “objects” has no way to hold. */

#pragma once

#include <glib.h>

#include "model/level.h"

/* It starts with a word, which counts the bytes that follow. */
#define KARST_THINGS_HEADER_SIZE 2

/* Whether “objects” alone would lose anything of @level. */
bool karst_things_are_needed (const KarstLevel *level);
/* Leaves only what “objects” holds. */
void karst_things_clear (KarstLevel *level);

void karst_things_write (GByteArray *out, const KarstLevel *level);
/* @bytes must be as long as their header says. */
gboolean karst_things_read (KarstLevel *level, const uint8_t *bytes, GError **error);
