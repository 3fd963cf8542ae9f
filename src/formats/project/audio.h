/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The “tunes” and “effects” of the project file. */

#pragma once

#include "base/json.h"
#include "model/project.h"

void karst_audio_parse (const KarstJson *root, KarstProject *project);
void karst_audio_print (JsonBuilder *json, const KarstProject *project);

/* What a level's “tune” names, once the tunes have been read; NULL if it has none. */
const char *karst_audio_parse_level_tune (const KarstJson *level, const KarstProject *project);
