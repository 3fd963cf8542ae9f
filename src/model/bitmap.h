/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A one-bit picture of up to 16x16 pixels: an overlay piece or a sprite's frame. A smaller picture
 * lies in the top left corner, and the rest is clear. */

#pragma once

#include <stdbool.h>
#include <stdint.h>

#define KARST_BITMAP_SIZE 16

typedef struct
{
  uint8_t lines[KARST_BITMAP_SIZE][2]; /* top line first, bit 7 of the first byte leftmost */
} KarstBitmap;

bool karst_bitmap_get (const KarstBitmap *bitmap, int x, int y);
void karst_bitmap_set (KarstBitmap *bitmap, int x, int y, bool ink);
bool karst_bitmap_is_blank (const KarstBitmap *bitmap);

/* Each of these works on the top left @width x @height pixels, and gives a new picture. */
KarstBitmap karst_bitmap_flip_x (const KarstBitmap *bitmap, int width, int height);
KarstBitmap karst_bitmap_flip_y (const KarstBitmap *bitmap, int width, int height);
KarstBitmap karst_bitmap_crop (const KarstBitmap *bitmap, int width, int height);
