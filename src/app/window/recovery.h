/* SPDX-License-Identifier: GPL-2.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Asks, over @window, about each draft that a crash has left. */
void karst_recovery_offer (GtkWindow *window);
