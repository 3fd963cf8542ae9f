/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The map tools. A tool says what a stroke does to a level, and nothing else: the hand runs it on a
 * copy for the preview, and on the document's draft for the edit. The toolbar, the keys and the
 * list of shortcuts are all made from its description. */

#pragma once

#include "app/editor.h"
#include "app/tools/options.h"

typedef struct
{
  KarstEditor *editor;
  KarstBrush *brush;
  KarstToolOptions *options;
  const KarstArt *art;
  const KarstTileSet *tile_set;
  bool is_preview;
  bool shift;
  bool control;
  uint32_t seed;

  /* Columns count on past the seam. */
  KarstCell start;
  KarstCell previous;
  KarstCell cell;

  /* As it was when the stroke began. */
  KarstRegion selection;

  /* What the tool gives back. */
  KarstRegion marks; /* to outline */
  GError *error;     /* why it did less than was asked, or something else */
} KarstStroke;

/* What a tool paints with. The palette has a page for each. */
typedef enum
{
  KARST_MATERIAL_NONE,
  KARST_MATERIAL_STAMP,
  KARST_MATERIAL_TERRAIN,
  KARST_MATERIAL_OBJECT,
  KARST_MATERIAL_PIECE,
  KARST_N_MATERIALS,
} KarstMaterial;

typedef enum
{
  KARST_TOOL_FREEHAND = 1 << 0, /* each move adds to the last; otherwise it starts afresh */
  KARST_TOOL_MASKED = 1 << 1,   /* it paints only within the selection, if there is one */
  KARST_TOOL_SELECTS = 1 << 2,
} KarstToolFlags;

#define KARST_MAX_TOOL_OPTIONS 4

typedef struct
{
  const char *id;
  const char *title; /* untranslated; also the name of its undo step */
  const char *hint;  /* untranslated */
  const char *icon;
  const char *key; /* a GTK accelerator */
  KarstLayer layer;
  KarstMaterial material;
  KarstToolFlags flags;
  const KarstToolOption *options[KARST_MAX_TOOL_OPTIONS + 1]; /* ends with NULL */

  void (*apply) (KarstStroke *stroke, KarstLevel *level);

  /* The rest may be NULL. */

  /* Why it is of no use in this project, translated, or NULL. */
  const char *(*why_useless) (KarstEditor *editor);
  /* The designer has picked its material in the palette. */
  void (*take_up) (KarstToolOptions *options);
  /* Flips what it paints with, where that is not the stamp. */
  void (*flip) (KarstToolOptions *options, KarstFlip flip);
} KarstTool;

/* Ends with NULL. */
extern const KarstTool *const karst_tools[];

/* The first tool, if none has @id. */
const KarstTool *karst_tool_find (const char *id);

bool karst_tool_has_option (const KarstTool *tool, const KarstToolOption *option);

/* Why it cannot be used just now, translated, or NULL. */
const char *karst_tool_why_refused (const KarstTool *tool, KarstEditor *editor);

/* Whether the pointer has left the cell where the stroke began. */
bool karst_stroke_has_moved (const KarstStroke *stroke);

/* Gives the designer @reason when the stroke ends, unless there is one already. */
void karst_stroke_explain (KarstStroke *stroke, const char *reason);
