/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The Game view's levels, in the order of play. The selected one is the editor's current level. */

#pragma once

#include "app/window/parts.h"

#define KARST_TYPE_LEVELS_PAGE (karst_levels_page_get_type ())
G_DECLARE_FINAL_TYPE (KarstLevelsPage, karst_levels_page, KARST, LEVELS_PAGE, GtkBox)

GtkWidget *karst_levels_page_new (const KarstParts *parts);
