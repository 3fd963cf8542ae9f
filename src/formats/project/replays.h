/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A level's “replays” in the project file. */

#pragma once

#include "base/json.h"
#include "model/project.h"

void karst_replays_parse (const KarstJson *json, KarstLevel *level, KarstShelf **shelf);
void karst_replays_print (JsonBuilder *json, const KarstLevel *level);
