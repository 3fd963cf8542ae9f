/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A project's window. It keeps one document, and one editor, for life. */

#pragma once

#include <adwaita.h>

#include "app/editor.h"

#define KARST_TYPE_WINDOW (karst_window_get_type ())
G_DECLARE_FINAL_TYPE (KarstWindow, karst_window, KARST, WINDOW, AdwApplicationWindow)

KarstWindow *karst_window_new (GtkApplication *application, KarstDocument *document);
KarstEditor *karst_window_get_editor (KarstWindow *self);
