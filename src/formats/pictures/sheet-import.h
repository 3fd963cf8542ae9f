/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What a sheet becomes in the project. */

#pragma once

#include "formats/incoming-tile.h"
#include "formats/pictures/sheet.h"

#define KARST_SHEET_PARTS (KARST_PARTS (MAP) | KARST_PARTS (TILES))

/* As the part that the options ask for: tiles, a map with the tiles that it needs, sprites, or,
 * if it is the size of one, the loading screen. It changes @sheet. */
gboolean karst_sheet_import (KarstImport *import, KarstSheet *sheet, GError **error);

/* The two steps of that, for a reader that knows more about the tiles. The first gives the cells
 * the colours that the options ask for, and notes what is lost. The tile has no number and no
 * behaviour, and @picture is interned, or NULL for the file itself. */
void karst_sheet_apply_options (KarstImport *import, KarstSheet *sheet);
KarstIncomingTile karst_sheet_get_tile (const KarstImport *import, const KarstSheet *sheet,
                                        int index, const char *picture);
