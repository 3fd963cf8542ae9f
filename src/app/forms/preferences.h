/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The style, and the ROM that other engines run with. */

#pragma once

#include <adwaita.h>

#define KARST_TYPE_PREFERENCES (karst_preferences_get_type ())
G_DECLARE_FINAL_TYPE (KarstPreferences, karst_preferences, KARST, PREFERENCES, AdwWindow)

void karst_preferences_show (GtkWindow *parent);

/* Opens a file chooser over the widget @owner. */
void karst_preferences_choose_rom (gpointer owner);
