/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What the tools that add, move and resize objects have in common. */

#pragma once

#include "app/tools/tool.h"

/* Drags @grabbed, or adds an object of @kind if that is KARST_NO_OBJECT or Shift is held. Either
 * way, it selects the object. */
void karst_stroke_place (KarstStroke *stroke, KarstLevel *level, KarstObject grabbed,
                         KarstObjectKind kind);
