/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The machine's picture as render nodes, each for a band of its lines. A band keeps its node until
 * it changes, and GTK then need not draw it again. */

#pragma once

#include <gtk/gtk.h>

#include "machine/picture.h"

#define KARST_BAND_LINES 24
#define KARST_N_BANDS    (KARST_PICTURE_HEIGHT / KARST_BAND_LINES)

/* All zeros at first. */
typedef struct
{
  KarstPicture picture;
  graphene_rect_t whole, visible;
  GskRenderNode *nodes[KARST_N_BANDS];
} KarstBands;

/* Stretches @picture over @whole, and draws what is within @visible. */
void karst_bands_snapshot (KarstBands *bands, GtkSnapshot *snapshot, const KarstPicture *picture,
                           const graphene_rect_t *whole, const graphene_rect_t *visible);
void karst_bands_clear (KarstBands *bands);
