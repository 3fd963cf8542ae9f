/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The settings of the level, or of the selected object. */

#pragma once

#include <adwaita.h>

#include "app/editor.h"

#define KARST_TYPE_PROPERTIES_PAGE (karst_properties_page_get_type ())
G_DECLARE_FINAL_TYPE (KarstPropertiesPage, karst_properties_page, KARST, PROPERTIES_PAGE, AdwBin)

GtkWidget *karst_properties_page_new (KarstEditor *editor);
