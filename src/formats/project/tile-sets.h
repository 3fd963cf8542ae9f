/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The project file's “tile_sets”. */

#pragma once

#include "base/json.h"
#include "model/project.h"

void karst_tile_sets_parse (const KarstJson *root, KarstArt *art);
void karst_tile_sets_print (JsonBuilder *json, const KarstArt *art);
