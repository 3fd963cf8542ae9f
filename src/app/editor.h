/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What one window is editing, and with what. The canvas, the tools and the panels know each other
 * only through this object.
 *
 * Properties: "document", and each member of KarstEditorState under its own name ("object-kind",
 * "overlay-view"), with these that are set by their functions and only notified: "stamp",
 * "selection", "selected-object", "pointer", "target". The layers' members are "tiles-view",
 * "objects-view", "overlay-view", "tiles-locked", "objects-locked" and "overlay-locked".
 *
 * Signals:
 *   "changed" (guint changes)       the document's, passed on
 *   "shown-changed"                 the art or the current level differs, or another is current
 *   "toast" (const char *text)      tell the user; plain text, not markup
 *   "failed" (heading, GError)      likewise, for what needs more than a toast
 *   "reveal" (int column, int row)  bring a cell into view
 *   "paint", "paint-queued"         see app/canvas/paint.h */

#pragma once

#include "model/document.h"
#include "model/objects.h"
#include "model/stamp.h"
#include "target/target.h"

typedef enum
{
  KARST_LAYER_TILES,
  KARST_LAYER_OBJECTS,
  KARST_LAYER_OVERLAY,
  KARST_N_LAYERS,
} KarstLayer;

/* For the overlay these mean covered, see-through and hidden. */
typedef enum
{
  KARST_LAYER_SHOWN,
  KARST_LAYER_DIMMED,
  KARST_LAYER_HIDDEN,
} KarstLayerView;

typedef enum
{
  KARST_SHAPE_RECTANGLE,
  KARST_SHAPE_ELLIPSE,
  KARST_SHAPE_LINE,
} KarstShape;

/* What the overlay tool puts in a cell. */
typedef enum
{
  KARST_COVER_PIECE,
  KARST_COVER_BLANK,
  KARST_COVER_DERIVED,
} KarstCover;

#define KARST_MAX_BRUSH_SIZE 8

typedef struct
{
  int level;        /* always one that the project has */
  const char *tool; /* interned; an id from app/tools/tool.c, such as "stamp" or "overlay" */

  gboolean random; /* paint the stamp's tiles at random */
  KarstShape shape;
  gboolean filled;
  int brush_size; /* of the eraser and the terrain brush, in cells */
  int terrain;    /* always one that the art has, or 0 */
  gboolean carve; /* the terrain brush paints air */
  KarstCover cover;
  int piece;
  gboolean piece_flip_x;
  gboolean piece_flip_y;
  KarstObjectKind object_kind; /* what the object tool adds */
  int decor_type;              /* always one that the art has, or 0 */

  KarstLayerView views[KARST_N_LAYERS];
  gboolean locked[KARST_N_LAYERS];
  gboolean grid;
  gboolean reach; /* shade what can be reached */
  gboolean tint;  /* show the tiles' behaviours */

  KarstStamp stamp;
  KarstRegion selection;
  KarstObject selected_object; /* always one that the level has, or KARST_NO_OBJECT */
  gboolean has_pointer;        /* the mouse or the keyboard's cursor is on the level */
  KarstCell pointer;           /* where it is, or last was; always inside the level */
} KarstEditorState;

#define KARST_TYPE_EDITOR (karst_editor_get_type ())
G_DECLARE_FINAL_TYPE (KarstEditor, karst_editor, KARST, EDITOR, GObject)

KarstEditor *karst_editor_new (KarstDocument *document);
KarstDocument *karst_editor_get_document (KarstEditor *self);

/* To read. The address stays the same; change a member with g_object_set(). */
const KarstEditorState *karst_editor_get_state (KarstEditor *self);
const KarstProject *karst_editor_get_project (KarstEditor *self);
const KarstArt *karst_editor_get_art (KarstEditor *self);
/* The current level's. */
const KarstTileSet *karst_editor_get_tile_set (KarstEditor *self);
const KarstLevel *karst_editor_get_level (KarstEditor *self);
int karst_editor_get_level_index (KarstEditor *self);
void karst_editor_set_level_index (KarstEditor *self, int index);

/* karst_document_begin() and karst_document_commit(), for an edit of the current level. */
KarstLevel *karst_editor_begin (KarstEditor *self, const char *label);
void karst_editor_commit (KarstEditor *self);
/* Each also shows the level that it changed. */
void karst_editor_undo (KarstEditor *self);
void karst_editor_redo (KarstEditor *self);

void karst_editor_set_stamp (KarstEditor *self, const KarstStamp *stamp);
/* NULL selects nothing. */
void karst_editor_set_selection (KarstEditor *self, const KarstRegion *region);
void karst_editor_select_object (KarstEditor *self, KarstObject object);
/* NULL when the pointer has left. */
void karst_editor_set_pointer (KarstEditor *self, const KarstCell *cell);

/* The project's engine, or NULL with @error set if its profile cannot be read. */
KarstTarget *karst_editor_get_target (KarstEditor *self, GError **error);

/* Why the engine lacks @feature, or NULL. */
const char *karst_editor_why_missing (KarstEditor *self, KarstFeature feature);

void karst_editor_toast (KarstEditor *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void karst_editor_fail (KarstEditor *self, const char *heading, const GError *error);
void karst_editor_reveal (KarstEditor *self, int column, int row);
/* Has the canvas and the overview emit "paint" again. */
void karst_editor_queue_paint (KarstEditor *self);
