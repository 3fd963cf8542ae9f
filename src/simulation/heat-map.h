/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Findings as pictures. */

#pragma once

#include "model/project.h"
#include "render/pixels.h"
#include "simulation/findings.h"

#define KARST_ALL_TRACES ((1u << KARST_N_TRACES) - 1)

/* For a legend. */
KarstColour karst_trace_colour (KarstTrace trace);
const char *karst_trace_title (KarstTrace trace);

/* Marks to lay over a dimmed level, at its size in pixels, and transparent elsewhere. @traces has a
 * bit for each KarstTrace to show. */
KarstPixels *karst_heat_map_render_marks (const KarstFindings *findings, unsigned traces);

/* The level with all its marks, its hot spots numbered, and a legend. */
KarstPixels *karst_heat_map_render (const KarstProject *project, const KarstFindings *findings);
