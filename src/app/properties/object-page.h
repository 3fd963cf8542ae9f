/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The selected object's fields, whatever its kind. */

#pragma once

#include <adwaita.h>

#include "app/editor.h"

#define KARST_TYPE_OBJECT_PAGE (karst_object_page_get_type ())
G_DECLARE_FINAL_TYPE (KarstObjectPage, karst_object_page, KARST, OBJECT_PAGE, AdwBin)

GtkWidget *karst_object_page_new (KarstEditor *editor);
