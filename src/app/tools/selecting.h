/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What the tools that select have in common. */

#pragma once

#include <glib/gi18n.h>

#include "app/tools/tool.h"

#define KARST_SELECTING_HINT N_ ("Shift adds, Ctrl takes away; drag the selection to move it")

/* Selects @region. Shift adds it, Control takes it away, and a drag from within the selection moves
 * what that holds instead. */
void karst_stroke_select (KarstStroke *stroke, KarstLevel *level, const KarstRegion *region);
