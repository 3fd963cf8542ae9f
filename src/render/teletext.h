/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A level on its side, as a BBC Micro's Mode 7 shows it. docs/teletext.md describes the data. */

#pragma once

#include "model/project.h"
#include "render/pixels.h"

#define KARST_PAGE_COLUMNS 40
#define KARST_PAGE_ROWS    25
#define KARST_PAGE_WIDTH   78 /* in pixels, after the colour code */
#define KARST_PAGE_HEIGHT  75

#define KARST_SHAFT_MAX_SIZE (KARST_ROWS * 4 * KARST_COLUMNS * 2)

/* Packed pixels, 2x4 to a byte. Column 0 of the level is at the top, and its row 0 on the right. */
typedef struct
{
  int stride; /* bytes in a data row */
  int n_rows;
  uint8_t colour;                          /* the graphics code that starts each row of a page */
  uint8_t copies[2][KARST_SHAFT_MAX_SIZE]; /* the second is one pixel to the left */
} KarstShaft;

typedef struct
{
  uint8_t cells[KARST_PAGE_ROWS][KARST_PAGE_COLUMNS];
} KarstPage;

/* 4 pixels a tile, in the middle of the screen's width, or if @wide 8, and wider than the screen.
 */
KarstShaft *karst_shaft_new (const KarstLevel *level, const KarstTileSet *set, bool wide);

/* Makes the second copy from the first. */
void karst_shaft_shift (KarstShaft *shaft);

/* The character for a 2x3 sum of weights, and for a cell whose top line is @alignment lines into
 * the byte @a, which has @b below it. */
uint8_t karst_sixel_character (int sum);
uint8_t karst_sixel_decode (uint8_t a, uint8_t b, int alignment);

/* With pixel @x at the left and @line, which wraps, at the top. */
KarstPage karst_page_decode (const KarstShaft *shaft, int x, int line);

/* Puts the level's name on the top row, and a gauge of @fuel on the bottom one. */
void karst_page_hold_rows (KarstPage *page, const char *name, int fuel);

/* 12x20 pixels a cell, with sixels of their true heights. */
KarstPixels *karst_page_render (const KarstPage *page);
