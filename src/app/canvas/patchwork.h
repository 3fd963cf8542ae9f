/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The canvas's scene as render nodes. A stroke changes a few columns at a time, so each change is a
 * narrow patch over the nodes before it, and GTK draws only that. */

#pragma once

#include "app/canvas/scene.h"

typedef struct KarstPatchwork KarstPatchwork;

KarstPatchwork *karst_patchwork_new (void);
void karst_patchwork_free (KarstPatchwork *patchwork);

/* It finds the changes to @scene by itself. After any other, to the view, the art, the layers, the
 * selection or the annotations, it must be cleared. GTK pairs nodes with the last frame's by their
 * order, so whatever is appended after these is drawn again with each patch. */
void karst_patchwork_snapshot (KarstPatchwork *patchwork, GtkSnapshot *snapshot,
                               const KarstCanvasScene *scene, KarstEditor *editor,
                               const KarstView *view);
void karst_patchwork_clear (KarstPatchwork *patchwork);
