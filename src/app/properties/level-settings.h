/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The current level's own settings as properties, for controls to bind to. Setting one is an edit.
 *
 * Properties: "name", and the numbers "ink", "paper", "bright", "tank", "fire-rate",
 * "boss" and "overlay". */

#pragma once

#include "app/editor.h"

#define KARST_TYPE_LEVEL_SETTINGS (karst_level_settings_get_type ())
G_DECLARE_FINAL_TYPE (KarstLevelSettings, karst_level_settings, KARST, LEVEL_SETTINGS, GObject)

/* Call it once, before any property is set. */
void karst_level_settings_follow (KarstLevelSettings *self, KarstEditor *editor);
