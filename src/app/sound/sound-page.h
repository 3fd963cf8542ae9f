/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The Game view's page for tunes and effects. */

#pragma once

#include <adwaita.h>

#include "app/editor.h"

#define KARST_TYPE_SOUND_PAGE (karst_sound_page_get_type ())
G_DECLARE_FINAL_TYPE (KarstSoundPage, karst_sound_page, KARST, SOUND_PAGE, AdwBin)

GtkWidget *karst_sound_page_new (KarstEditor *editor);
