/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The difference between two equally long blocks of memory, as runs of XORed bytes. Applying a
 * patch to either block gives the other. */

#pragma once

#include <glib.h>

/* Empty when the blocks are the same. */
GBytes *karst_patch_new (const void *a, const void *b, size_t size);
void karst_patch_apply (GBytes *patch, void *block);
