/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/list.h"

#include <glib.h>
#include <string.h>

void
karst_list_remove_sized (void *items, size_t item_size, uint8_t *count, int index)
{
  g_return_if_fail (index >= 0 && index < *count);

  char *gap = (char *) items + (size_t) index * item_size;
  const size_t tail = (size_t) (--*count - index) * item_size;

  memmove (gap, gap + item_size, tail);
  memset (gap + tail, 0, item_size);
}
