/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Helpers for those who draw over the level; see app/state/annotations.h. */

#pragma once

#include <cairo.h>

#include "app/editor.h"
#include "playtest/session.h"
#include "render/pixels.h"

/* The overview has this much more below the level, for the frame cost. */
#define KARST_STRIP_HEIGHT 24

/* The player's path through those of @count ticks that were on the level at @index, with a dot for
 * each hit and a cross for each death. */
void karst_paint_trail (cairo_t *cr, const KarstPaint *paint, const KarstTick *ticks, int count,
                        int index, KarstColour colour);
