/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The project file's “sprites” and “decor_types”. */

#pragma once

#include "base/json.h"
#include "model/project.h"

void karst_sprites_parse (const KarstJson *root, KarstArt *art);
void karst_sprites_print (JsonBuilder *json, const KarstArt *art);

/* One sprite, whose frames are @width by @height pixels. */
void karst_sprite_parse (const KarstJson *json, KarstSprite *sprite, int width, int height,
                         int min_frames, int max_frames);
void karst_sprite_print (JsonBuilder *json, const KarstSprite *sprite, int width, int height);
