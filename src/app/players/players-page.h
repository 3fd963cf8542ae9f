/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What simulated players make of the current level. While it is on show, so is their heat map. */

#pragma once

#include <gtk/gtk.h>

#include "app/players/simulator.h"

#define KARST_TYPE_PLAYERS_PAGE (karst_players_page_get_type ())
G_DECLARE_FINAL_TYPE (KarstPlayersPage, karst_players_page, KARST, PLAYERS_PAGE, GtkBox)

GtkWidget *karst_players_page_new (KarstSimulator *simulator);
