/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A picture of any size up to a whole bank or screen, to draw on. As on the Spectrum's screen, each
 * pixel is ink or paper, and each 8x8 cell has an attribute that says what colours those are.
 *
 * Here a KarstCell is one pixel and a KarstBox a rectangle of them. Pixels outside the drawing read
 * as paper, and changes to them are dropped. */

#pragma once

#include <glib-object.h>

#include "model/art.h"
#include "model/region.h"

#define KARST_DRAWING_MAX_WIDTH  256
#define KARST_DRAWING_MAX_HEIGHT 256

typedef struct
{
  int width;
  int height;
  uint8_t lines[KARST_DRAWING_MAX_HEIGHT][KARST_DRAWING_MAX_WIDTH / 8]; /* bit 7 leftmost */
  KarstCellColour colours[KARST_DRAWING_MAX_HEIGHT / KARST_TILE_SIZE]
                         [KARST_DRAWING_MAX_WIDTH / KARST_TILE_SIZE];
  int usual;            /* the attribute of the cells that follow the level */
  gboolean has_colours; /* it is whole cells, whose colours go where their pixels do */
} KarstDrawing;

#define KARST_TYPE_DRAWING (karst_drawing_get_type ())
GType karst_drawing_get_type (void);

/* All paper, in one attribute. */
KarstDrawing karst_drawing_blank (int width, int height, uint8_t attribute);
bool karst_drawing_equal (const KarstDrawing *a, const KarstDrawing *b);

KarstBox karst_drawing_bounds (const KarstDrawing *drawing);
bool karst_drawing_has (const KarstDrawing *drawing, KarstCell pixel);
/* The part of @box that lies in the drawing. Its width is 0 if none does. */
KarstBox karst_drawing_clip (const KarstDrawing *drawing, KarstBox box);

bool karst_drawing_get (const KarstDrawing *drawing, KarstCell pixel);
void karst_drawing_set (KarstDrawing *drawing, KarstCell pixel, bool ink);
/* @pixel must be in the drawing. */
uint8_t karst_drawing_attribute (const KarstDrawing *drawing, KarstCell pixel);
KarstCellColour karst_drawing_get_colour (const KarstDrawing *drawing, KarstCell pixel);
void karst_drawing_set_colour (KarstDrawing *drawing, KarstCell pixel, KarstCellColour colour);

/* @box must lie in the drawing. */
KarstDrawing karst_drawing_crop (const KarstDrawing *drawing, KarstBox box);
/* Puts down the ink and the paper of @part, with its top left pixel at @corner; and its colours,
 * if its cells fall on the drawing's. */
void karst_drawing_put (KarstDrawing *drawing, const KarstDrawing *part, KarstCell corner);

void karst_drawing_line (KarstDrawing *drawing, KarstCell from, KarstCell to, bool ink);
void karst_drawing_rectangle (KarstDrawing *drawing, KarstBox box, bool filled, bool ink);
/* It touches all four sides of @box. */
void karst_drawing_ellipse (KarstDrawing *drawing, KarstBox box, bool filled, bool ink);
/* Sets @pixel, and all like it that are joined to it by their sides, to @ink. */
void karst_drawing_flood (KarstDrawing *drawing, KarstCell pixel, bool ink);

typedef enum
{
  KARST_TRANSFORM_FLIP_X,
  KARST_TRANSFORM_FLIP_Y,
  KARST_TRANSFORM_ROTATE, /* a quarter turn clockwise, of a square */
  KARST_TRANSFORM_INVERT,
  KARST_TRANSFORM_CLEAR,
  KARST_TRANSFORM_LEFT, /* by one pixel; those that leave by one edge come back by the other */
  KARST_TRANSFORM_RIGHT,
  KARST_TRANSFORM_UP,
  KARST_TRANSFORM_DOWN,
  KARST_N_TRANSFORMS,
} KarstTransform;

/* Colours are flipped and rotated with their cells. */
void karst_drawing_transform (KarstDrawing *drawing, KarstTransform transform);
