/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What belongs to the whole game: its title, author, loading screen and engine. */

#pragma once

#include <adwaita.h>

#include "app/editor.h"

#define KARST_TYPE_PROJECT_FORM (karst_project_form_get_type ())
G_DECLARE_FINAL_TYPE (KarstProjectForm, karst_project_form, KARST, PROJECT_FORM, AdwWindow)

void karst_project_form_show (GtkWindow *parent, KarstEditor *editor);
