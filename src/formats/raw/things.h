/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The blob “things”: the objects that the blob “objects” has no way to hold. Each kind has a count,
 * and then its records' fields, in their descriptor's order. */

#pragma once

#include <glib.h>

#include "model/project.h"

/* It starts with a word, which counts the bytes that follow. */
#define KARST_THINGS_HEADER_SIZE 2

/* Whether “objects” alone would lose anything of @level. */
bool karst_things_are_needed (const KarstLevel *level);
/* Leaves only what “objects” holds. */
void karst_things_clear (KarstLevel *level);

void karst_things_write (GByteArray *out, const KarstLevel *level);
/* @bytes must be as long as their header says. */
gboolean karst_things_read (KarstLevel *level, const uint8_t *bytes, GError **error);

/* The blob `rules`, which says what a level's things and enemies do. It is only written. */
void karst_things_write_rules (GByteArray *out, const KarstProject *project);
