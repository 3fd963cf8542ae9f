/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What is under the pointer, the number of problems, and how the game fits each machine. */

#pragma once

#include <adwaita.h>

#include "app/panels/checker.h"

#define KARST_TYPE_STATUS_BAR (karst_status_bar_get_type ())
G_DECLARE_FINAL_TYPE (KarstStatusBar, karst_status_bar, KARST, STATUS_BAR, GtkBox)

GtkWidget *karst_status_bar_new (KarstChecker *checker);
