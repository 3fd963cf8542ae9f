/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Sprites in the engine's order of bytes. */

#pragma once

#include <glib.h>

#include "model/art.h"
#include "z80/cartridge.h"

void karst_frames_get_sprites (Sprites *sprites, const KarstArt *art);
void karst_frames_get_pilot (PilotFrames *frames, const KarstArt *art);

/* Appends a DecorType, with its frames. */
void karst_frames_append_decor (GByteArray *bytes, const KarstSprite *sprite);

/* Appends the type's frames, and their mirror images if the game shows those. The addresses in the
 * look are offsets in @bytes. */
EnemyLook karst_frames_append_enemy (GByteArray *bytes, const KarstEnemyType *type);
void karst_frames_get_things (ThingLooks *looks, const KarstArt *art);
