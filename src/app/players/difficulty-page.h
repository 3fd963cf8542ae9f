/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Difficulty across the levels, as a bar for each. */

#pragma once

#include <gtk/gtk.h>

#include "app/players/simulator.h"

#define KARST_TYPE_DIFFICULTY_PAGE (karst_difficulty_page_get_type ())
G_DECLARE_FINAL_TYPE (KarstDifficultyPage, karst_difficulty_page, KARST, DIFFICULTY_PAGE, GtkBox)

GtkWidget *karst_difficulty_page_new (KarstSimulator *simulator);
