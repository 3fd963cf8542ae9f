/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What Karst shows when it has no project: the ways to get one. */

#pragma once

#include <adwaita.h>

#define KARST_TYPE_START_WINDOW (karst_start_window_get_type ())
G_DECLARE_FINAL_TYPE (KarstStartWindow, karst_start_window, KARST, START_WINDOW,
                      AdwApplicationWindow)

GtkWindow *karst_start_window_new (GtkApplication *application);
