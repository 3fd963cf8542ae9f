/* SPDX-License-Identifier: GPL-2.0-or-later */

/* How the game fits each machine, with a picture of the chosen one's memory. */

#pragma once

#include <adwaita.h>

#include "app/panels/checker.h"

#define KARST_TYPE_BUDGET_PANEL (karst_budget_panel_get_type ())
G_DECLARE_FINAL_TYPE (KarstBudgetPanel, karst_budget_panel, KARST, BUDGET_PANEL, AdwBin)

GtkWidget *karst_budget_panel_new (KarstChecker *checker);
