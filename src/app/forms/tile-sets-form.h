/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The project's tile sets, and which of them the current level has. */

#pragma once

#include <adwaita.h>

#include "app/editor.h"

#define KARST_TYPE_TILE_SETS_FORM (karst_tile_sets_form_get_type ())
G_DECLARE_FINAL_TYPE (KarstTileSetsForm, karst_tile_sets_form, KARST, TILE_SETS_FORM, AdwWindow)

void karst_tile_sets_form_show (GtkWindow *parent, KarstEditor *editor);
