/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The drop-down of levels, with the menu that adds, moves and removes them. */

#pragma once

#include <adwaita.h>

#include "app/editor.h"

#define KARST_TYPE_LEVEL_CHOOSER (karst_level_chooser_get_type ())
G_DECLARE_FINAL_TYPE (KarstLevelChooser, karst_level_chooser, KARST, LEVEL_CHOOSER, GtkBox)

GtkWidget *karst_level_chooser_new (KarstEditor *editor);
