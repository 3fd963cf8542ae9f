/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The game's title, author and engine. */

#pragma once

#include <adwaita.h>

#include "app/editor.h"

#define KARST_TYPE_DETAILS_PAGE (karst_details_page_get_type ())
G_DECLARE_FINAL_TYPE (KarstDetailsPage, karst_details_page, KARST, DETAILS_PAGE, AdwBin)

GtkWidget *karst_details_page_new (KarstEditor *editor);
