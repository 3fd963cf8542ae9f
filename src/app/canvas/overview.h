/* SPDX-License-Identifier: GPL-2.0-or-later */

/* All 256 columns in a strip, with a box round what the canvas shows. A click or a drag goes there.
 */

#pragma once

#include "app/canvas/canvas.h"

#define KARST_TYPE_OVERVIEW (karst_overview_get_type ())
G_DECLARE_FINAL_TYPE (KarstOverview, karst_overview, KARST, OVERVIEW, GtkDrawingArea)

GtkWidget *karst_overview_new (KarstEditor *editor, KarstCanvas *canvas);
