/* SPDX-License-Identifier: GPL-2.0-or-later */

#pragma once

#include "model/project.h"
#include "render/pixels.h"

/* The level's tiles at a pixel a cell: strong where it is solid, and faint for backdrop. */
KarstPixels *karst_render_map (const KarstProject *project, const KarstLevel *level);
