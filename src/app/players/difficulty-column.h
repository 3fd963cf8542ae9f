/* SPDX-License-Identifier: GPL-2.0-or-later */

/* One level in the plot of difficulty. A click shows its players in the Level view. */

#pragma once

#include <gtk/gtk.h>

#include "app/players/simulator.h"

#define KARST_TYPE_DIFFICULTY_COLUMN (karst_difficulty_column_get_type ())
G_DECLARE_FINAL_TYPE (KarstDifficultyColumn, karst_difficulty_column, KARST, DIFFICULTY_COLUMN,
                      GtkButton)

GtkWidget *karst_difficulty_column_new (KarstSimulator *simulator, int level);
