/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What one window is editing: a document, and which of its levels is shown. The canvas, the tools
 * and the panels know each other only through this object and its parts, which are in state/.
 *
 * Properties: "document" and "level"; and, read-only, each part under its own name.
 *
 * Signals:
 *   "changed" (guint changes)   the document's, passed on once the parts agree with it
 *   "shown-changed"             the art or the current level differs, or another is current
 *   "look-changed"              after that, if pictures may look different: for those who show
 *                               the art, and need not wake for each stroke on the map */

#pragma once

#include "app/state/annotations.h"
#include "app/state/brush.h"
#include "app/state/engine.h"
#include "app/state/layers.h"
#include "app/state/notices.h"
#include "app/state/pointer.h"
#include "app/state/selection.h"
#include "model/document.h"

#define KARST_TYPE_EDITOR (karst_editor_get_type ())
G_DECLARE_FINAL_TYPE (KarstEditor, karst_editor, KARST, EDITOR, GObject)

KarstEditor *karst_editor_new (KarstDocument *document);
KarstDocument *karst_editor_get_document (KarstEditor *self);

KarstAnnotations *karst_editor_get_annotations (KarstEditor *self);
KarstBrush *karst_editor_get_brush (KarstEditor *self);
KarstEngine *karst_editor_get_engine (KarstEditor *self);
KarstLayers *karst_editor_get_layers (KarstEditor *self);
KarstNotices *karst_editor_get_notices (KarstEditor *self);
KarstPointer *karst_editor_get_pointer (KarstEditor *self);
KarstSelection *karst_editor_get_selection (KarstEditor *self);

const KarstProject *karst_editor_get_project (KarstEditor *self);
const KarstArt *karst_editor_get_art (KarstEditor *self);
/* The current level's. */
const KarstTileSet *karst_editor_get_tile_set (KarstEditor *self);
const KarstLevel *karst_editor_get_level (KarstEditor *self);
/* Always that of a level that the project has. */
int karst_editor_get_level_index (KarstEditor *self);
void karst_editor_set_level_index (KarstEditor *self, int index);

/* karst_document_begin() and karst_document_commit(), for an edit of the current level. */
KarstLevel *karst_editor_begin (KarstEditor *self, const char *label);
/* Likewise karst_document_begin_joined(): it joins a step of the same @key in the same level. */
KarstLevel *karst_editor_begin_joined (KarstEditor *self, const char *label, int key);
/* For an edit that reaches beyond the current level. */
KarstProject *karst_editor_begin_project (KarstEditor *self, const char *label);
void karst_editor_commit (KarstEditor *self);
/* Each also shows the level that it changed, and gives the KarstChanges that it made. */
guint karst_editor_undo (KarstEditor *self);
guint karst_editor_redo (KarstEditor *self);

/* Shorthands for posting to the notices. */
void karst_editor_toast (KarstEditor *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void karst_editor_fail (KarstEditor *self, const char *heading, const GError *error);
