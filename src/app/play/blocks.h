/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The machine's picture as render nodes, each for a block of it. A block keeps its node until it
 * changes, and GTK then need not draw it again. */

#pragma once

#include <gtk/gtk.h>

#include "machine/picture.h"

#define KARST_BLOCKS_ACROSS 4
#define KARST_BLOCKS_DOWN   10

/* All zeros at first. */
typedef struct
{
  KarstPicture picture;
  graphene_rect_t whole, visible;
  GskRenderNode *nodes[KARST_BLOCKS_ACROSS * KARST_BLOCKS_DOWN];
} KarstBlocks;

/* Stretches @picture over @whole, and draws what is within @visible. */
void karst_blocks_snapshot (KarstBlocks *blocks, GtkSnapshot *snapshot, const KarstPicture *picture,
                            const graphene_rect_t *whole, const graphene_rect_t *visible);
void karst_blocks_clear (KarstBlocks *blocks);
