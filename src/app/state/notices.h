/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What a window has to tell the designer. Any part may post here; the window shows it.
 *
 * Signals:
 *   "toast" (const char *text)               plain text, not markup
 *   "failed" (const char *heading, GError)   for what needs more than a toast */

#pragma once

#include <glib-object.h>

#define KARST_TYPE_NOTICES (karst_notices_get_type ())
G_DECLARE_FINAL_TYPE (KarstNotices, karst_notices, KARST, NOTICES, GObject)

KarstNotices *karst_notices_new (void);

void karst_notices_toast (KarstNotices *self, const char *text);
void karst_notices_fail (KarstNotices *self, const char *heading, const GError *error);
