/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Where each picture lies on an item's sheet. */

#pragma once

#include <glib.h>

#include "model/picture.h"

#define KARST_ITEM_ENEMY  "enemy-"
#define KARST_ITEM_DECOR  "decor-"
#define KARST_ITEM_PIECE  "piece-"
#define KARST_ITEM_PIECES "pieces"

/* One picture's frames, side by side. */
typedef struct
{
  KarstPictureRef ref;
  KarstPictureShape shape; /* where they vary, with the most frames that it can have */
  int x;
  int y;
} KarstItemStrip;

typedef struct
{
  int width;
  int height;
  int n_strips;
  KarstItemStrip strips[KARST_N_SPRITES + KARST_MAX_ENEMY_TYPES + KARST_MAX_DECOR_TYPES
                        + KARST_OVERLAY_PIECES];
} KarstItemLayout;

/* It has a place for any decor type that a project can have. An unknown @item is a
 * KARST_ERROR_USAGE. */
KarstItemLayout *karst_item_layout_new (const KarstArt *art, const char *item, int tile_set,
                                        GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstItemLayout, g_free)
