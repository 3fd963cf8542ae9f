/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A picture that moves: its frames and its colour. Its owner knows its size. */

#pragma once

#include "model/attribute.h"
#include "model/bitmap.h"

#define KARST_MAX_FRAMES 16

typedef struct
{
  KarstBitmap frames[KARST_MAX_FRAMES];
  uint8_t n_frames; /* at least 1 */
  uint8_t colour;   /* a Spectrum attribute; the built-in engine takes its ink and brightness */
  KarstCellColours cells; /* of decor only. One that follows the level is drawn as a sprite is */
  const char *name;       /* likewise; interned, or NULL until the designer gives one */
} KarstSprite;
