/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Where the T-states of ticks go, by symbol. An instruction counts for the nearest label at or
 * below it, and not for its callers. Code with no such label goes by its 256-byte page, or as the
 * ROM. */

#pragma once

#include "machine/machine.h"
#include "target/symbol-file.h"

/* In T-states. */
typedef struct
{
  const char *name; /* interned */
  uint32_t latest;  /* in the latest tick */
  uint32_t worst;
  uint64_t total;
} KarstExpense;

typedef struct KarstProfiler KarstProfiler;

KarstProfiler *karst_profiler_new (void);
void karst_profiler_free (KarstProfiler *profiler);

/* Begins a tick of code that has these @labels, which are KarstSymbol; NULL keeps the last. What
 * was counted under a name stays with it. */
void karst_profiler_begin_tick (KarstProfiler *profiler, GArray *labels);
/* For the machine that runs the tick. */
KarstTally *karst_profiler_get_tally (KarstProfiler *profiler);
void karst_profiler_end_tick (KarstProfiler *profiler);

int karst_profiler_count_ticks (const KarstProfiler *profiler);
/* KarstExpense, for each name that has taken any time, the greatest total first. */
GArray *karst_profiler_list (const KarstProfiler *profiler);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstProfiler, karst_profiler_free)
