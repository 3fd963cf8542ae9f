/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What a level's numbers for types of enemy and decor stood for, as a Tiled map's properties. The
 * types themselves stay in the project, and may have other numbers by the time the map comes in. */

#pragma once

#include "base/json.h"
#include "formats/import.h"

void karst_tiled_write_type_names (JsonObject *map, const KarstArt *art, const KarstLevel *level);

/* Gives the objects that have been read the project's types of those names, and notes each name
 * that it lacks. */
void karst_tiled_match_type_names (KarstImport *import, const KarstJson *map);
