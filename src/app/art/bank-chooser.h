/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A bank's pictures in a grid, as large as its width allows, to choose from by mouse or arrows.
 * It needs its natural height, so a viewport round it has the "vscroll-policy" natural.
 *
 * Properties:
 *   "editor", "bank"
 *   "mosaic"   the choice; it is always one that the project has
 *   "blocks"   a drag, or Shift with an arrow, takes a block of tiles or pieces
 *   "movable"  with Control, either one moves a tile
 *   "audit"    unused tiles are faded, and duplicates have a dot
 *   "tint"     tiles are coloured by their behaviour
 *
 * Signal "chosen": the user has picked the mosaic. */

#pragma once

#include <gtk/gtk.h>

#include "app/editor.h"
#include "model/mosaic.h"

#define KARST_TYPE_BANK_CHOOSER (karst_bank_chooser_get_type ())
G_DECLARE_FINAL_TYPE (KarstBankChooser, karst_bank_chooser, KARST, BANK_CHOOSER, GtkDrawingArea)

const KarstMosaic *karst_bank_chooser_get_mosaic (KarstBankChooser *self);
/* Also shows its bank, and scrolls to it. */
void karst_bank_chooser_set_mosaic (KarstBankChooser *self, const KarstMosaic *mosaic);

/* The middle of a picture, in the widget. */
graphene_point_t karst_bank_chooser_locate (KarstBankChooser *self, int index);

void karst_bank_chooser_scroll_to_cursor (KarstBankChooser *self);
