/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The project's lists are fixed arrays with a count. Places past the count are kept clear, so that
 * projects which are the same have the same bytes. */

#pragma once

#include <stddef.h>
#include <stdint.h>

#define karst_list_remove(items, count, index)                                                     \
  karst_list_remove_sized (items, sizeof *(items), count, index)

void karst_list_remove_sized (void *items, size_t item_size, uint8_t *count, int index);
