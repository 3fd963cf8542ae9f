/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A set of a level's cells: a selection, or what a tool is about to paint.
 *
 * Here and in the other map edits a column is any int and is taken round the ring, so a shape from
 * column 250 to column 260 crosses the seam. Rows outside the level are left out. */

#pragma once

#include "model/level.h"

typedef struct
{
  int column;
  int row;
} KarstCell;

/* A rectangle of cells. */
typedef struct
{
  int column;
  int row;
  int width;
  int height;
} KarstBox;

typedef struct
{
  bool cells[KARST_ROWS][KARST_COLUMNS];
} KarstRegion;

/* The box with these opposite corners, at most once round the ring. */
KarstBox karst_box_between (KarstCell a, KarstCell b);
bool karst_box_has (KarstBox box, KarstCell cell);

bool karst_region_has (const KarstRegion *region, KarstCell cell);
/* The narrowest box that holds the region. Its width is 0 if the region is empty. */
KarstBox karst_region_bounds (const KarstRegion *region);
KarstRegion karst_region_shift (const KarstRegion *region, int columns, int rows);
void karst_region_unite (KarstRegion *region, const KarstRegion *other);
void karst_region_subtract (KarstRegion *region, const KarstRegion *other);

/* Step @step of the straight line from @from to @to, which takes karst_line_steps() steps. */
int karst_line_steps (KarstCell from, KarstCell to);
KarstCell karst_line_cell (KarstCell from, KarstCell to, int step);

KarstRegion karst_region_line (KarstCell from, KarstCell to);
KarstRegion karst_region_box (KarstBox box);
KarstRegion karst_region_ellipse (KarstBox box);
/* The cells of @region that have a side outside it. */
KarstRegion karst_region_outline (const KarstRegion *region);
/* The cells that hold the same tile as @cell, and are joined to it by their sides. */
KarstRegion karst_region_joined (const KarstLevel *level, KarstCell cell);
KarstRegion karst_region_of_tile (const KarstLevel *level, uint8_t tile);
