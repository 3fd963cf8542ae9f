/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The canvas's scene as render nodes. A stroke changes a few columns at a time, so only the narrow
 * strips that show those are drawn again, over the whole scene as it was. */

#pragma once

#include "app/canvas/scene.h"

typedef struct KarstPatchwork KarstPatchwork;

KarstPatchwork *karst_patchwork_new (void);
void karst_patchwork_free (KarstPatchwork *patchwork);

/* It finds the changes to @scene by itself. After any other, to the view, the art, the layers, the
 * selection or the annotations, it must be cleared. */
void karst_patchwork_snapshot (KarstPatchwork *patchwork, GtkSnapshot *snapshot,
                               const KarstCanvasScene *scene, KarstEditor *editor,
                               const KarstView *view);
void karst_patchwork_clear (KarstPatchwork *patchwork);
