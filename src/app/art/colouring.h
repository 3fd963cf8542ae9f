/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The colours in the Art view, as properties for controls to bind to. While the colour tool is in
 * hand they are its colours. Otherwise they are those of the selection or the whole picture, and
 * setting one is an edit.
 *
 * Properties:
 *   "ink", "paper"             -1 where cells differ
 *   "bright", "follows-level"  true only if all cells are so
 *   "heading", "has-ink", "has-cells"   read-only: whose they are, and which of them can be set */

#pragma once

#include "app/art/easel.h"

#define KARST_TYPE_COLOURING (karst_colouring_get_type ())
G_DECLARE_FINAL_TYPE (KarstColouring, karst_colouring, KARST, COLOURING, GObject)

/* Call it once, before any property is set. */
void karst_colouring_follow (KarstColouring *self, KarstEasel *easel);
