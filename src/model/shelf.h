/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Where a project keeps what has no fixed size, such as a replay or a picture.
 *
 * Data on a shelf never changes, and lasts as long as any shelf has it. Equal data has one address,
 * on whichever shelves it is, so projects can still be compared as bytes. A shelf itself never
 * changes either: putting something on it makes a longer one, which shares the rest. So a copy is
 * one reference, and any thread may hold one. NULL is the empty shelf. */

#pragma once

#include <glib.h>

typedef struct KarstShelf KarstShelf;

/* Moves the reference at @shelf to a shelf that also has a copy of @data, and gives that copy's
 * address, which is NULL if @size is 0. */
const void *karst_shelf_put (KarstShelf **shelf, const void *data, size_t size);

KarstShelf *karst_shelf_ref (KarstShelf *shelf);
void karst_shelf_unref (KarstShelf *shelf);

/* Makes @place refer to @shelf, in place of what it did. */
void karst_shelf_set (KarstShelf **place, KarstShelf *shelf);

/* Moves the reference at @shelf to a shelf with only the data that @user points to. @user is plain
 * data with aligned pointers, such as a project. */
void karst_shelf_tidy (KarstShelf **shelf, const void *user, size_t size);

/* The bytes that all shelves hold between them. */
size_t karst_shelf_total_size (void);
