/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A level's settings and replays, as a Tiled map's properties. */

#pragma once

#include "base/json.h"
#include "formats/import.h"

void karst_tiled_write_settings (JsonObject *map, const KarstLevel *level);

/* If @map has them, the import is of a whole level, and all but the old one's cells go. */
void karst_tiled_read_settings (KarstImport *import, const KarstJson *map);
