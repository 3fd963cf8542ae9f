/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The project's effects: their list, and sliders for the chosen one, which is heard at each change.
 */

#pragma once

#include <adwaita.h>

#include "app/editor.h"
#include "app/sound/jukebox.h"

#define KARST_TYPE_EFFECT_EDITOR (karst_effect_editor_get_type ())
G_DECLARE_FINAL_TYPE (KarstEffectEditor, karst_effect_editor, KARST, EFFECT_EDITOR, GtkBox)

/* Both must outlive it. */
void karst_effect_editor_follow (KarstEffectEditor *self, KarstEditor *editor,
                                 KarstJukebox *jukebox);
