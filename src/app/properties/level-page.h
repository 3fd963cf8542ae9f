/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The level's own settings. Giving the page the focus selects the level's name, ready to be typed
 * over. */

#pragma once

#include <adwaita.h>

#include "app/editor.h"

#define KARST_TYPE_LEVEL_PAGE (karst_level_page_get_type ())
G_DECLARE_FINAL_TYPE (KarstLevelPage, karst_level_page, KARST, LEVEL_PAGE, AdwBin)

GtkWidget *karst_level_page_new (KarstEditor *editor);
