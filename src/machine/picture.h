/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What the ULA sends to the television in one frame. */

#pragma once

#include <stdint.h>

#define KARST_SCREEN_ADDRESS    0x4000
#define KARST_SCREEN_PIXEL_SIZE 6144
#define KARST_SCREEN_SIZE       6912
#define KARST_SCREEN_WIDTH      256
#define KARST_SCREEN_HEIGHT     192

#define KARST_BORDER_WIDTH   32
#define KARST_BORDER_HEIGHT  24
#define KARST_PICTURE_WIDTH  (KARST_SCREEN_WIDTH + 2 * KARST_BORDER_WIDTH)
#define KARST_PICTURE_HEIGHT (KARST_SCREEN_HEIGHT + 2 * KARST_BORDER_HEIGHT)

/* Eight pixels of one line. Flash has been applied; the border is paper with no ink. */
typedef struct
{
  uint8_t bits;
  uint8_t attribute;
} KarstStrip;

typedef struct
{
  KarstStrip strips[KARST_PICTURE_HEIGHT][KARST_PICTURE_WIDTH / 8];
} KarstPicture;

/* Where a line of pixels, and its attributes, start within the 6,912 bytes of a screen. */
static inline int
karst_screen_line_offset (int y)
{
  return (y & 0xC0) << 5 | (y & 0x07) << 8 | (y & 0x38) << 2;
}

static inline int
karst_screen_attribute_offset (int y)
{
  return KARST_SCREEN_PIXEL_SIZE + y / 8 * (KARST_SCREEN_WIDTH / 8);
}
