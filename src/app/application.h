/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The application: one window for each open project. */

#pragma once

#include <adwaita.h>

#define KARST_TYPE_APPLICATION (karst_application_get_type ())
G_DECLARE_FINAL_TYPE (KarstApplication, karst_application, KARST, APPLICATION, AdwApplication)

KarstApplication *karst_application_new (void);
