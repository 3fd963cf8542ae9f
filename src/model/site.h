/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Where a level shows a mosaic, or could show it. */

#pragma once

#include "model/mosaic.h"

typedef struct
{
  int column;  /* of the mosaic's left edge */
  int top;     /* in pixels; it may overhang the level */
  bool is_use; /* the level has it there, or some of it; otherwise the place is merely open */
} KarstSite;

/* The place where most of @mosaic is found, and of those the first from @column on round the ring.
 * If the level has none of it, the first open floor that is wide enough. */
KarstSite karst_site_find (const KarstLevel *level, const KarstArt *art, const KarstMosaic *mosaic,
                           int column);
