/* SPDX-License-Identifier: GPL-2.0-or-later */

/* When a search must stop: at its time limit, or on being cancelled. */

#pragma once

#include <gio/gio.h>
#include <stdbool.h>

typedef struct
{
  gint64 began, ends; /* by g_get_monotonic_time() */
  int *percent;       /* or NULL */
  GCancellable *cancellable;
} KarstDeadline;

KarstDeadline karst_deadline_in (double seconds, int *percent, GCancellable *cancellable);
/* One that passes only on being cancelled. */
KarstDeadline karst_deadline_never (GCancellable *cancellable);

/* Also stores in .percent how much of the time has gone. Any loop that can be long asks this every
 * few milliseconds. */
bool karst_deadline_has_passed (const KarstDeadline *deadline);
