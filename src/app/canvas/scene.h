/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What the canvas shows: the level, with its grid and marks. */

#pragma once

#include <gtk/gtk.h>

#include "app/canvas/view.h"
#include "app/editor.h"

/* The editor's level as a press would leave it, and the cells that the tool marks. */
typedef struct
{
  KarstLevel level;
  KarstRegion marks;
  int frame; /* of its animations */
} KarstCanvasScene;

/* What lies within @bounds, which are in the widget's coordinates. */
GskRenderNode *karst_scene_draw (const KarstCanvasScene *scene, KarstEditor *editor,
                                 const KarstView *view, const graphene_rect_t *bounds);

/* Whether the two levels look different in @view, with the art of @project. */
bool karst_scene_shows_difference (const KarstView *view, const KarstProject *project,
                                   const KarstLevel *a, const KarstLevel *b);
