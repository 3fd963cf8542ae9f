/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A bank's pictures in a grid. In the tile bank, a drag or Shift with an arrow takes a block of
 * tiles as the stamp, and with Control either one moves a tile. It emits "chosen". */

#pragma once

#include <gtk/gtk.h>

#include "app/editor.h"
#include "model/picture.h"
#include "render/pixels.h"

#define KARST_TYPE_BANK_GRID (karst_bank_grid_get_type ())
G_DECLARE_FINAL_TYPE (KarstBankGrid, karst_bank_grid, KARST, BANK_GRID, GtkDrawingArea)

void karst_bank_grid_set_editor (KarstBankGrid *self, KarstEditor *editor);

/* With @audit, unused tiles are faded and duplicates have a dot. */
void karst_bank_grid_show (KarstBankGrid *self, KarstBank bank, int index, bool audit);
int karst_bank_grid_get_index (KarstBankGrid *self);

/* A picture in its colours, @repeat times each way. */
KarstPixels *karst_picture_render (KarstEditor *editor, KarstPictureRef ref, int repeat);
