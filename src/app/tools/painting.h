/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What the tools that paint cells have in common. */

#pragma once

#include "app/tools/tool.h"

#define KARST_TOOL_BRUSH (KARST_TOOL_FREEHAND | KARST_TOOL_MASKED)

/* Paints the stamp's tiles at random. */
extern const KarstToolOption karst_option_random;
/* The side of a square brush, in cells. */
extern const KarstToolOption karst_option_size;

/* A box with @cell in its middle. */
KarstBox karst_box_about (KarstCell cell, int width, int height);

/* All that a brush of that size has covered since the last move. It also marks the brush. */
KarstRegion karst_stroke_sweep (KarstStroke *stroke, int width, int height);
/* The same for a brush of karst_option_size. */
KarstRegion karst_stroke_sweep_square (KarstStroke *stroke);

/* Covers @region with the stamp: at random, or as a pattern that has a copy at @corner. */
void karst_stroke_cover (const KarstStroke *stroke, KarstLevel *level, const KarstRegion *region,
                         KarstCell corner);
