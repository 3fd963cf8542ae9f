/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "base/malloc-tuning.h"

#include <malloc.h>

#define LARGEST_BUFFER (32 << 20) /* a frame of a 4K display, and the most that glibc allows */

void
karst_malloc_tune (void)
{
#ifdef __GLIBC__
  /* Otherwise each worker thread has an arena, which keeps 10 MB after a search has freed it. */
  mallopt (M_ARENA_MAX, 1);
  /* A freed buffer stays on the heap for the next, which would else fault in every page anew. */
  mallopt (M_MMAP_THRESHOLD, LARGEST_BUFFER);
  mallopt (M_TRIM_THRESHOLD, 2 * LARGEST_BUFFER);
#endif
}
