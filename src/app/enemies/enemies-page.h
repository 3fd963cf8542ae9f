/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The Game view's page of enemy types. It turns to the type of an enemy that is selected. */

#pragma once

#include <adwaita.h>

#include "app/editor.h"

#define KARST_TYPE_ENEMIES_PAGE (karst_enemies_page_get_type ())
G_DECLARE_FINAL_TYPE (KarstEnemiesPage, karst_enemies_page, KARST, ENEMIES_PAGE, AdwBin)

GtkWidget *karst_enemies_page_new (KarstEditor *editor);
