/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Choosing what to export, with a list of the blocks that it makes. */

#pragma once

#include <adwaita.h>

#include "app/store.h"

#define KARST_TYPE_EXPORT_FORM (karst_export_form_get_type ())
G_DECLARE_FINAL_TYPE (KarstExportForm, karst_export_form, KARST, EXPORT_FORM, AdwWindow)

void karst_export_form_show (GtkWindow *parent, KarstStore *store);

/* Exports as last time, or shows the form if there has been no last time. */
void karst_export_form_repeat (GtkWindow *parent, KarstStore *store);
