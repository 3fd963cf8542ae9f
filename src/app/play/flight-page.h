/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The scroll and fuel inspectors, and the meter of each tick's cost. */

#pragma once

#include <adwaita.h>

#include "app/play/player.h"

#define KARST_TYPE_FLIGHT_PAGE (karst_flight_page_get_type ())
G_DECLARE_FINAL_TYPE (KarstFlightPage, karst_flight_page, KARST, FLIGHT_PAGE, AdwBin)

GtkWidget *karst_flight_page_new (KarstPlayer *player);
