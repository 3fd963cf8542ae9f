/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What the canvas shows: the level, with its grid and marks. */

#pragma once

#include <gtk/gtk.h>

#include "app/canvas/view.h"
#include "app/tools/hand.h"

void karst_scene_draw (cairo_t *cr, const KarstView *view, KarstHand *hand, int frame);
