/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What the canvas tells of objects beyond their pictures: the channel of each key, switch and door,
 * what the selected one works, and the course of a selected enemy. */

#pragma once

#include "app/editor.h"

/* Draws as a handler of app/state/annotations.h does. @level is the current one, as previewed. */
void karst_paint_marks (cairo_t *cr, const KarstPaint *paint, KarstEditor *editor,
                        const KarstLevel *level);
