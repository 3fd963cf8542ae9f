/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Makes a session on a thread, since loading a tape may take seconds. */

#pragma once

#include "playtest/session.h"

/* Works on a copy of @project. The session plays @keys first, a byte of KarstKey bits for each
 * tick, unless that is NULL. The window's next frame waits for it, for no longer than @patience. */
void karst_boot_async (KarstTarget *target, const KarstProject *project, const KarstStart *start,
                       GBytes *keys, GTimeSpan patience, GCancellable *cancellable,
                       GAsyncReadyCallback callback, gpointer data);

/* Once the boot has been cancelled this gives G_IO_ERROR_CANCELLED, however far it had got. */
KarstSession *karst_boot_finish (GAsyncResult *result, GError **error);
