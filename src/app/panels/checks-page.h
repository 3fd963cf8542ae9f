/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The level's problems, and the search for a route through it. */

#pragma once

#include <adwaita.h>

#include "app/panels/checker.h"
#include "app/play/player.h"

#define KARST_TYPE_CHECKS_PAGE (karst_checks_page_get_type ())
G_DECLARE_FINAL_TYPE (KarstChecksPage, karst_checks_page, KARST, CHECKS_PAGE, GtkBox)

GtkWidget *karst_checks_page_new (KarstChecker *checker, KarstPlayer *player);
