/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Chooses the current level's tune. */

#pragma once

#include <adwaita.h>

#include "app/editor.h"

#define KARST_TYPE_TUNE_CHOOSER (karst_tune_chooser_get_type ())
G_DECLARE_FINAL_TYPE (KarstTuneChooser, karst_tune_chooser, KARST, TUNE_CHOOSER, AdwBin)

void karst_tune_chooser_follow (KarstTuneChooser *self, KarstEditor *editor);
