/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The banks and the pixel editor, side by side. */

#pragma once

#include <adwaita.h>

#include "app/editor.h"

#define KARST_TYPE_ART_PAGE (karst_art_page_get_type ())
G_DECLARE_FINAL_TYPE (KarstArtPage, karst_art_page, KARST, ART_PAGE, GtkBox)

GtkWidget *karst_art_page_new (KarstEditor *editor);
