/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The Art view: the banks, the pixel editor with its frames, and the previews. */

#pragma once

#include <gtk/gtk.h>

#include "app/editor.h"

#define KARST_TYPE_ART_VIEW (karst_art_view_get_type ())
G_DECLARE_FINAL_TYPE (KarstArtView, karst_art_view, KARST, ART_VIEW, GtkBox)

/* Gives @window the "art" actions. Among them is "art.draw-slot" (i), which opens the brush that
 * has that slot. The focus, when it is given to the view, goes to the pixel editor. */
GtkWidget *karst_art_view_new (GtkWidget *window, KarstEditor *editor);
