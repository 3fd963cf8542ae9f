/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What a Spectrum shows of a built-in game, found by running it there. Any thread may ask. */

#pragma once

#include "model/project.h"

/* Translated. */
const char *karst_scene_title (KarstScene scene);

/* The scene that shows that picture. */
KarstScene karst_scene_of_screen (KarstScreenKind kind);

/* The scenes of play are those of the level at @index. Fails if the game cannot be built, or lacks
 * that scene. */
gboolean karst_scene_capture (const KarstProject *project, KarstScene scene, int index,
                              uint8_t screen[KARST_SCREEN_SIZE], GError **error);
