/* SPDX-License-Identifier: GPL-2.0-or-later */

/* One try at an import, on a thread, with a picture of what it would do. */

#pragma once

#include <gio/gio.h>

#include "formats/import.h"
#include "render/pixels.h"

typedef struct
{
  KarstProject *project; /* as it was */
  GBytes *contents;
  KarstImportOptions options;

  KarstImport *import;  /* NULL with an error */
  KarstPixels *picture; /* the level, the bank, the sprites or the screen; likewise */
  GError *error;
} KarstImportTrial;

/* The strings in @options must be interned. */
void karst_import_trial_async (const KarstProject *project, GBytes *contents,
                               const KarstImportOptions *options, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer data);
/* It belongs to @result. NULL if it was cancelled. */
KarstImportTrial *karst_import_trial_finish (GAsyncResult *result);
