/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What a Spectrum shows in one scene of the game, with a list of the others. It runs the game on a
 * thread whenever the project has changed and it can be seen. */

#pragma once

#include <gtk/gtk.h>

#include "app/editor.h"
#include "target/scene.h"

#define KARST_TYPE_SCENE_PREVIEW (karst_scene_preview_get_type ())
G_DECLARE_FINAL_TYPE (KarstScenePreview, karst_scene_preview, KARST, SCENE_PREVIEW, GtkBox)

/* Call it once. */
void karst_scene_preview_follow (KarstScenePreview *self, KarstEditor *editor);
void karst_scene_preview_show (KarstScenePreview *self, KarstScene scene);

/* NULL while it is behind the project, or has nothing to show. */
const uint8_t *karst_scene_preview_get_screen (KarstScenePreview *self);
