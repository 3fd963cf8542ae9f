/* SPDX-License-Identifier: GPL-2.0-or-later */

/* How a project gets its window. Any start window then closes. */

#pragma once

#include "app/window/window.h"

/* For a copy of @project, which is in no file yet. */
KarstWindow *karst_opening_show (GtkApplication *application, const KarstProject *project);

/* Reads a file and shows it, or brings forward the window that has it already. */
void karst_opening_open_async (GtkApplication *application, const char *path,
                               GAsyncReadyCallback callback, gpointer data);
KarstWindow *karst_opening_open_finish (GtkApplication *application, GAsyncResult *result,
                                        GError **error);
