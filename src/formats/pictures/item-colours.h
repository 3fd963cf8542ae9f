/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The colours of the four cells of a decor type or an overlay piece, as a sheet shows them. */

#pragma once

#include "formats/import.h"
#include "formats/pictures/item-layout.h"
#include "render/pixels.h"

/* @frames hold, as ink, all that is not @paper in the strip. This corrects them in the cells that
 * have a paper of their own, and gives the picture its cells' colours, and decor its pen. */
void karst_item_read_colours (KarstImport *import, const KarstPixels *pixels, KarstColour paper,
                              const KarstItemStrip *strip, KarstBitmap *frames, int n_frames);
