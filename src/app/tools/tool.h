/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The map tools. A tool says what a stroke does to a level, and nothing else: the hand runs it on a
 * copy for the preview, and on the document's draft for the edit. */

#pragma once

#include "app/editor.h"
#include "model/clip.h"

typedef struct
{
  KarstEditor *editor;
  const KarstEditorState *state;
  const KarstArt *art;
  bool is_preview;
  bool shift;
  bool control;
  uint32_t seed;

  /* Columns count on past the seam. */
  KarstCell start;
  KarstCell previous;
  KarstCell cell;

  /* As they were when the stroke began. */
  KarstRegion selection;

  /* What the tool gives back. */
  KarstRegion marks; /* to outline */
  GError *error;     /* why it did less than was asked */
} KarstStroke;

typedef enum
{
  KARST_TOOL_FREEHAND = 1 << 0, /* each move adds to the last; otherwise it starts afresh */
  KARST_TOOL_MASKED = 1 << 1,   /* it paints only within the selection, if there is one */
  KARST_TOOL_SELECTS = 1 << 2,
} KarstToolFlags;

typedef struct
{
  const char *id;
  const char *title; /* untranslated; also the name of its undo step */
  KarstLayer layer;
  KarstToolFlags flags;
  void (*apply) (KarstStroke *stroke, KarstLevel *level);
} KarstTool;

/* Ends with NULL. */
extern const KarstTool *const karst_tools[];

const KarstTool *karst_tool_find (const char *id);

/* Whether the engine has @feature. If not, it sets the stroke's error. */
bool karst_stroke_needs (KarstStroke *stroke, KarstFeature feature);

extern const KarstTool karst_tool_stamp, karst_tool_fill, karst_tool_shape, karst_tool_eraser,
    karst_tool_terrain, karst_tool_select, karst_tool_wand, karst_tool_same, karst_tool_ladder,
    karst_tool_overlay, karst_tool_object;
