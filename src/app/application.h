/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The application: one window for each open project. */

#pragma once

#include "app/window/window.h"

#define KARST_TYPE_APPLICATION (karst_application_get_type ())
G_DECLARE_FINAL_TYPE (KarstApplication, karst_application, KARST, APPLICATION, AdwApplication)

KarstApplication *karst_application_new (void);

/* Opens a window on a copy of @project, which is in no file yet. */
KarstWindow *karst_application_show (KarstApplication *self, const KarstProject *project);

/* Opens a window on the file, or brings forward the one that has it. */
KarstWindow *karst_application_open_path (KarstApplication *self, const char *path, GError **error);
