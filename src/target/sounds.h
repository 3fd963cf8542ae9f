/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A project's effects and tunes for the built-in engine, packed but not yet placed. */

#pragma once

#include "model/project.h"
#include "music/packed-tune.h"
#include "z80/tune.h"

#define KARST_MAX_CUES (CUE_FIRST_LEVEL + KARST_MAX_LEVELS)

/* The index of the tune for a CUE_, or KARST_NO_TUNE. */
int karst_sounds_find_tune (const KarstProject *project, int cue);

SoundEffect karst_sounds_get_effect (const KarstProject *project, int index);

/* The SoundEffects that events start and that can be heard, with the list's end. */
GByteArray *karst_sounds_list_effects (const KarstProject *project);

/* Whether the game needs each of these parts of the engine. */
bool karst_sounds_have_music (const KarstProject *project);
bool karst_sounds_have_melody (const KarstProject *project);
bool karst_sounds_have_noise (const KarstProject *project);
bool karst_sounds_have_motor (const KarstProject *project);

/* Fails if the tune at @index cannot be played, with its name and the reason. The packer leaves
 * such a tune out, so that a play-test goes on while one is being typed. */
gboolean karst_sounds_check_tune (const KarstProject *project, int index, GError **error);
/* The same for each tune that the game plays. */
gboolean karst_sounds_check (const KarstProject *project, GError **error);
