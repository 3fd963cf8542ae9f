/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What a sheet becomes in the project. */

#pragma once

#include "formats/import.h"
#include "formats/pictures/sheet.h"

#define KARST_SHEET_PARTS (KARST_PARTS (MAP) | KARST_PARTS (TILES))

/* As the part that the options ask for: tiles, a map with the tiles that it needs, or sprites. */
gboolean karst_sheet_import (KarstImport *import, const KarstSheet *sheet, GError **error);

/* As tiles, where the options place them. @behaviours, which may be NULL, has a KarstBehaviour or
 * KARST_UNSTATED for each of the first KARST_TILES cells. */
gboolean karst_sheet_import_tiles (KarstImport *import, const KarstSheet *sheet,
                                   const int *behaviours, GError **error);

/* @sheet must be the size of the screen. */
void karst_sheet_import_screen (KarstImport *import, const KarstSheet *sheet);
