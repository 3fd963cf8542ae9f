/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A level as pixels, with its objects as play finds them, and two colours to a cell as the game
 * has. For the built-in engine, it also shows the ship at its start, and the exit. */

#pragma once

#include "model/project.h"
#include "render/pixels.h"

#define KARST_LEVEL_WIDTH  (KARST_COLUMNS * KARST_TILE_SIZE)
#define KARST_LEVEL_HEIGHT (KARST_ROWS * KARST_TILE_SIZE)

#define KARST_OPAQUE 256

/* How long a frame of animation lasts, at 25 ticks a second. */
#define KARST_FRAME_MS (40 * KARST_TICKS_PER_TILE_FRAME)

/* How strongly each layer shows, from 0 to KARST_OPAQUE. The picture itself is always opaque. */
typedef struct
{
  int tiles;
  int objects;
  int overlay;
  bool tint; /* colour each tile by its behaviour */
  int frame; /* of animated tiles and decor, counted round the loop of each */
} KarstLevelLook;

/* @count columns from @first on, round the ring as often as it takes. */
KarstPixels *karst_render_columns (const KarstProject *project, const KarstLevel *level,
                                   const KarstLevelLook *look, int first, int count);

/* @over, with an opacity out of KARST_OPAQUE, on @under. */
KarstColour karst_colour_mix (KarstColour under, KarstColour over, int opacity);
/* 0 for empty. */
KarstColour karst_behaviour_tint (KarstBehaviour behaviour);
