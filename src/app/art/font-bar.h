/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Adding characters to the font, and taking back what was done to the one in hand.
 *
 * Property: "subject". */

#pragma once

#include <gtk/gtk.h>

#include "app/art/subject.h"

#define KARST_TYPE_FONT_BAR (karst_font_bar_get_type ())
G_DECLARE_FINAL_TYPE (KarstFontBar, karst_font_bar, KARST, FONT_BAR, GtkBox)
