/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/deadline.h"

KarstDeadline
karst_deadline_in (double seconds, int *percent, GCancellable *cancellable)
{
  const gint64 now = g_get_monotonic_time ();

  return (KarstDeadline){ now, now + (gint64) (seconds * G_USEC_PER_SEC), percent, cancellable };
}

KarstDeadline
karst_deadline_never (GCancellable *cancellable)
{
  return (KarstDeadline){ 0, G_MAXINT64, NULL, cancellable };
}

bool
karst_deadline_has_passed (const KarstDeadline *deadline)
{
  const gint64 now = g_get_monotonic_time ();

  if (now >= deadline->ends)
    return true;
  if (deadline->percent != NULL)
    g_atomic_int_set (deadline->percent,
                      100 * (now - deadline->began) / (deadline->ends - deadline->began));
  return g_cancellable_is_cancelled (deadline->cancellable);
}
