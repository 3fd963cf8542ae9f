/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Small pictures of what can be put into a level, as it would look in @level. */

#pragma once

#include "model/object-kind.h"
#include "model/project.h"
#include "render/pixels.h"

/* An object's sample is a square of this side, or of half of it. */
#define KARST_OBJECT_SAMPLE_SIZE 20

KarstPixels *karst_render_object_sample (const KarstProject *project, const KarstLevel *level,
                                         KarstObjectKind kind, int type);
/* An island of it, to show its edges and corners. */
KarstPixels *karst_render_terrain_sample (const KarstProject *project, const KarstLevel *level,
                                          int terrain);
