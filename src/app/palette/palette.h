/* SPDX-License-Identifier: GPL-2.0-or-later */

/* All that can be put into a level, as pictures: a page for each material. The page follows the
 * tool, and picking a picture takes up a tool that paints with it. */

#pragma once

#include <gtk/gtk.h>

#include "app/tools/hand.h"

#define KARST_TYPE_PALETTE (karst_palette_get_type ())
G_DECLARE_FINAL_TYPE (KarstPalette, karst_palette, KARST, PALETTE, GtkBox)

GtkWidget *karst_palette_new (KarstHand *hand);
