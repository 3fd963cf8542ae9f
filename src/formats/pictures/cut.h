/* SPDX-License-Identifier: GPL-2.0-or-later */

/* From a picture to the Spectrum's ink and paper. */

#pragma once

#include "formats/pictures/sheet.h"

/* Each cell takes its two commonest colours. Its paper is the one that is in more of the picture's
 * cells, so that no two cells disagree. What is transparent is the paper of @level_colour, and a
 * cell with only that level's ink on it follows the level. */
KarstSheet *karst_cut (const KarstPixels *pixels, uint8_t level_colour, GError **error);

/* If the cell at @index is as karst_sheet_render() would draw one of this colour, reads it so. */
bool karst_cut_exactly (const KarstPixels *pixels, int index, KarstCellColour colour,
                        uint8_t level_colour, KarstSheetCell *cell);

/* @level_colour, with the pen that the picture most often has on a transparent ground, if any. */
uint8_t karst_cut_find_level_colour (const KarstPixels *pixels, uint8_t level_colour);

/* For pictures that have one paper throughout: what is transparent, or else black, or else the
 * commonest colour. */
KarstColour karst_cut_find_paper (const KarstPixels *pixels);
/* What is transparent is paper, whatever @paper is. */
bool karst_cut_is_paper (KarstColour colour, KarstColour paper);
