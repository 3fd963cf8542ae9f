/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The project file's "enemy_types". */

#pragma once

#include "base/json.h"
#include "model/art.h"

/* Where there are none, @art keeps those that it has. */
void karst_enemy_types_parse (const KarstJson *root, KarstArt *art);
void karst_enemy_types_print (JsonBuilder *json, const KarstArt *art);
