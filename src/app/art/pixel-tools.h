/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The pixel editor's tools. Each is one function and one row of the table in pixel-tools.c. */

#pragma once

#include "model/sketch.h"

/* A drag so far. */
typedef struct
{
  const KarstCell *path;
  int length;     /* at least 1 */
  bool secondary; /* by the right button, or with Control */
  bool regular;   /* with Shift: a square, a circle, a straight or diagonal line */
  bool filled;
  KarstCellColour colour;
} KarstPixelStroke;

typedef struct
{
  const char *id;
  const char *title; /* untranslated, like the hint */
  const char *icon;
  const char *key; /* a GTK accelerator */
  const char *hint;
  /* Is given the sketch as it was before the stroke, each time that the stroke grows. */
  void (*apply) (KarstSketch *sketch, const KarstPixelStroke *stroke);
  bool can_fill;
  bool selects; /* it handles the selection, where other tools paint inside it */
  bool colours; /* it paints cells with the stroke's colour */
} KarstPixelTool;

/* It ends with a row of zeros. */
extern const KarstPixelTool karst_pixel_tools[];

/* NULL if there is none. */
const KarstPixelTool *karst_pixel_tool_find (const char *id);
