/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A preview of what a file would bring in, with the options that its format has. */

#pragma once

#include <adwaita.h>

#include "app/editor.h"

#define KARST_TYPE_IMPORT_FORM (karst_import_form_get_type ())
G_DECLARE_FINAL_TYPE (KarstImportForm, karst_import_form, KARST, IMPORT_FORM, AdwWindow)

void karst_import_form_show (GtkWindow *parent, KarstEditor *editor, const char *path);
