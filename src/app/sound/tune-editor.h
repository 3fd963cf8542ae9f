/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The project's tunes: their list, and the chosen one's name, file and notes. */

#pragma once

#include <adwaita.h>

#include "app/editor.h"
#include "app/sound/jukebox.h"

#define KARST_TYPE_TUNE_EDITOR (karst_tune_editor_get_type ())
G_DECLARE_FINAL_TYPE (KarstTuneEditor, karst_tune_editor, KARST, TUNE_EDITOR, GtkBox)

/* Both must outlive it. */
void karst_tune_editor_follow (KarstTuneEditor *self, KarstEditor *editor, KarstJukebox *jukebox);
