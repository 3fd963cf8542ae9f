/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/bitmap.h"

#include <string.h>

bool
karst_bitmap_get (const KarstBitmap *bitmap, int x, int y)
{
  return bitmap->lines[y][x / 8] & (0x80 >> (x % 8));
}

void
karst_bitmap_set (KarstBitmap *bitmap, int x, int y, bool ink)
{
  const uint8_t bit = 0x80 >> (x % 8);
  uint8_t *byte = &bitmap->lines[y][x / 8];

  *byte = ink ? *byte | bit : *byte & ~bit;
}

bool
karst_bitmap_is_blank (const KarstBitmap *bitmap)
{
  static const KarstBitmap blank;

  return memcmp (bitmap, &blank, sizeof blank) == 0;
}

KarstBitmap
karst_bitmap_flip_x (const KarstBitmap *bitmap, int width, int height)
{
  KarstBitmap result = { 0 };

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      karst_bitmap_set (&result, width - 1 - x, y, karst_bitmap_get (bitmap, x, y));
  return result;
}

KarstBitmap
karst_bitmap_flip_y (const KarstBitmap *bitmap, int width, int height)
{
  KarstBitmap result = { 0 };

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      karst_bitmap_set (&result, x, height - 1 - y, karst_bitmap_get (bitmap, x, y));
  return result;
}

KarstBitmap
karst_bitmap_crop (const KarstBitmap *bitmap, int width, int height)
{
  KarstBitmap result = { 0 };

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      karst_bitmap_set (&result, x, y, karst_bitmap_get (bitmap, x, y));
  return result;
}
