/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/heap.h"

typedef struct
{
  int64_t priority;
  uint32_t item;
} Entry;

GArray *
karst_heap_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (Entry));
}

void
karst_heap_push (GArray *heap, int64_t priority, uint32_t item)
{
  const Entry entry = { priority, item };
  guint at = heap->len;
  Entry *entries = (Entry *) g_array_set_size (heap, at + 1)->data;

  for (; at > 0 && entries[(at - 1) / 2].priority > entry.priority; at = (at - 1) / 2)
    entries[at] = entries[(at - 1) / 2];
  entries[at] = entry;
}

uint32_t
karst_heap_pop (GArray *heap)
{
  Entry *entries = (Entry *) heap->data;
  const guint length = heap->len - 1;
  const Entry first = entries[0], last = entries[length];
  guint at = 0;

  for (guint child = 1; child < length; at = child, child = 2 * at + 1)
    {
      child += child + 1 < length && entries[child + 1].priority < entries[child].priority;
      if (entries[child].priority >= last.priority)
        break;
      entries[at] = entries[child];
    }
  entries[at] = last;
  g_array_set_size (heap, length);
  return first.item;
}
