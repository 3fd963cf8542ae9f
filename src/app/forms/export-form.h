/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Choosing what to export, with a list of the blocks that it makes. */

#pragma once

#include <adwaita.h>

#include "app/forms/exporter.h"
#include "app/panels/checker.h"

#define KARST_TYPE_EXPORT_FORM (karst_export_form_get_type ())
G_DECLARE_FINAL_TYPE (KarstExportForm, karst_export_form, KARST, EXPORT_FORM, AdwWindow)

void karst_export_form_show (GtkWindow *parent, KarstExporter *exporter, KarstChecker *checker);
