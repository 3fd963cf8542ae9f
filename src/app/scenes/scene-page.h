/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The Game view's pages for words, screens and controls: rows to edit, beside a preview that shows
 * the scene of the row in use. They are switched off for any engine but the built-in one. */

#pragma once

#include <adwaita.h>

#include "app/editor.h"

#define KARST_TYPE_SCENE_PAGE (karst_scene_page_get_type ())
G_DECLARE_FINAL_TYPE (KarstScenePage, karst_scene_page, KARST, SCENE_PAGE, GtkBox)

KarstScenePage *karst_scene_page_new (KarstEditor *editor, KarstScene scene);

/* Later rows go into it. Either text may be NULL. */
AdwPreferencesGroup *karst_scene_page_add_group (KarstScenePage *self, const char *title,
                                                 const char *description);
void karst_scene_page_add_row (KarstScenePage *self, GtkWidget *row, KarstScene scene);
