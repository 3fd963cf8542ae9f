/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Bringing tiles into the bank by themselves: the part “tiles”. */

#pragma once

#include "formats/incoming-tile.h"

/* Where the options place them. @tiles lie in rows of @columns. A tile that is there keeps whatever
 * the source does not give, and stays as it is if it looks the same. */
gboolean karst_import_tiles (KarstImport *import, const KarstIncomingTile *tiles, int columns,
                             int rows, GError **error);
