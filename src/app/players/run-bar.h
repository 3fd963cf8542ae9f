/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The players' skill, a button that runs or cancels them, and their progress or else some words. */

#pragma once

#include <gtk/gtk.h>

#include "app/players/simulator.h"

#define KARST_TYPE_RUN_BAR (karst_run_bar_get_type ())
G_DECLARE_FINAL_TYPE (KarstRunBar, karst_run_bar, KARST, RUN_BAR, GtkBox)

/* Call it once. @action is the button's. */
void karst_run_bar_attach (KarstRunBar *self, KarstSimulator *simulator, const char *action);

/* For when nothing is running. */
void karst_run_bar_set_status (KarstRunBar *self, const char *status);
