/* SPDX-License-Identifier: GPL-2.0-or-later */

/* From a picture in any colours to the Spectrum's ink and paper. */

#pragma once

#include "formats/pictures/sheet.h"

/* What is transparent, or else black, or else the commonest colour. */
KarstColour karst_cut_find_paper (const KarstPixels *pixels);
/* What is transparent is paper, whatever @paper is. */
bool karst_cut_is_paper (KarstColour colour, KarstColour paper);

/* The ink and brightness of the Spectrum's colour that is nearest to @colour. */
uint8_t karst_cut_find_pen (KarstColour colour);

/* With one paper for the whole picture, and no attributes. */
KarstSheet *karst_cut_shapes (const KarstPixels *pixels, GError **error);

/* With the attribute that suits each cell best, and black for what is transparent. Counts the cells
 * whose colours no one attribute has. */
KarstSheet *karst_cut_colours (const KarstPixels *pixels, int *n_clashes, GError **error);
