/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A window's exports. It writes them on a thread, asks before it replaces a file that has been
 * edited since it was exported, and remembers the last one so that it can be repeated.
 *
 * Signal "exported": the files have been written. */

#pragma once

#include <gtk/gtk.h>

#include "app/store.h"
#include "formats/export.h"

#define KARST_TYPE_EXPORTER (karst_exporter_get_type ())
G_DECLARE_FINAL_TYPE (KarstExporter, karst_exporter, KARST, EXPORTER, GObject)

KarstExporter *karst_exporter_new (KarstStore *store);
KarstStore *karst_exporter_get_store (KarstExporter *self);

/* Where the last export went, or else where the project is, or NULL. */
char *karst_exporter_get_folder (KarstExporter *self);

/* Makes an export in memory, and touches no file. */
void karst_exporter_preview_async (KarstExporter *self, const char *path,
                                   const KarstExportOptions *options, GCancellable *cancellable,
                                   GAsyncReadyCallback callback, gpointer data);
KarstExport *karst_exporter_preview_finish (KarstExporter *self, GAsyncResult *result,
                                            GError **error);

/* The user has agreed to replace @path. Questions and errors are shown over @parent. */
void karst_exporter_write (KarstExporter *self, GtkWidget *parent, const char *path,
                           const KarstExportOptions *options);

/* False if there has been no export, or its level has since moved or gone. */
bool karst_exporter_repeat (KarstExporter *self, GtkWidget *parent);
